// What a power does once it works.
import { group, refuse, rollOne, whole, type Point, type Rolling } from "../../core";
import { rollMissing } from "../character/missing";
import { fatalWound, rollPoints } from "../character/points";
import { cure, setScore, wound } from "../character/scores";
import { amountOf, spellOf, type SpellName } from "../charts";
import type { PercentilePurpose } from "../events";
import { action, type SwFigure, type SwTable } from "../game";
import type { Power } from "../items";
import { showVerdict, who } from "../lines";
import { pointsLost } from "../stats";
import { moveSubject } from "./moving";

/** The percentage of suggestions of self-destruction that are obeyed. */
const FATAL_SUGGESTION = 1;
const CROWD = { count: 3, sides: 6 };
const CURE = { count: 1, sides: 6, plus: 1 };
const astralRisk = (spellLevel: number): number => 5 * spellLevel;

/** For a roll that only puts a number on the card. */
const allAlike = () => null;

/** Whether the d100 succeeds. */
function* percentile(
  table: SwTable,
  figure: SwFigure | null,
  purpose: PercentilePurpose,
  succeeds: (face: number) => boolean,
): Rolling<boolean> {
  const success = succeeds(yield* rollOne(100, "sw.dice.percentile", succeeds));
  if (figure) table.report({ type: "percentileRolled", figure: figure.id, purpose, success });
  return success;
}

/** False if the subject never arrives. */
function* teleport(table: SwTable, subject: SwFigure, spell: SpellName, risk: number): Rolling<boolean> {
  const arrives = yield* percentile(table, subject, "teleport", (face) => face > risk);
  if (arrives) {
    table.say("sw.card.arrives", who(subject), { tone: "good" });
    return true;
  }
  if (spell === "teleportPictured") {
    table.say("sw.card.lost", who(subject), { tone: "bad" });
    yield* rollMissing(table, subject, ["hitPoints"]);
    setScore(table, subject, "hitPoints", 0);
    return false;
  }
  const studied = spell === "teleportStudied";
  const low = (yield* rollOne(6, "sw.dice.highOrLow", allAlike)) <= (studied ? 1 : 3);
  const feet = 10 * (yield* rollOne(studied ? 4 : 10, "sw.dice.tensOfFeet", allAlike));
  table.say(low ? "sw.card.tooLow" : "sw.card.tooHigh", { ...who(subject), feet }, { tone: "bad" });
  return true;
}

const mostHealed = ({ state }: SwFigure): number => pointsLost(state, "hitPoints");

/** How many creatures a charm may take. Only `most` are there to be taken. */
export const rollCrowd = (most: number): Rolling<number> => rollPoints(CROWD, "sw.dice.creatures", most);

/** `point` is where on the map the subject is to go. */
export function* castAs(
  table: SwTable,
  spell: SpellName,
  level: number,
  subject: SwFigure | null,
  point?: Point,
): Rolling<void> {
  const { risk } = spellOf(spell);
  const amount = spell === "charmCrowd" ? yield* rollCrowd(0) : amountOf(spell, level);
  // Stored cards fill the slot under this name.
  table.say(`sw.works.${spell}`, { figure: amount });
  if (spell === "fatalSuggestion") {
    const obeys = yield* percentile(table, subject, "suggestion", (face) => face <= FATAL_SUGGESTION);
    table.say(obeys ? "sw.card.obeys" : "sw.card.balks");
  }
  if (!subject) return;
  if (spell === "cureWounds") cure(table, subject, yield* rollPoints(CURE, "sw.dice.cure", mostHealed(subject)));
  const arrives = !risk || (yield* teleport(table, subject, spell, risk));
  if (point && arrives) moveSubject(table, subject, spell, point);
}

/** Whether a power's own dice have been filled in so that they can never do anything. */
export const areIdle = ({ count, sides, plus, does }: Power["dice"]): boolean =>
  count ? count * sides + plus <= 0 : plus !== 0 || does !== "show";

/** Rolls the dice that a referee has given a power. True if they wound the subject. */
export function* rollOwnDice(table: SwTable, dice: Power["dice"], subject: SwFigure | null): Rolling<boolean> {
  if (!dice.count) return false;
  const most = subject && { show: 0, heal: mostHealed(subject), damage: fatalWound(subject.state) }[dice.does];
  const total = Math.max(0, yield* rollPoints(dice, `sw.does.${dice.does}`, most ?? 0));
  if (!subject || dice.does === "show") table.say("sw.card.total", { total });
  else if (dice.does === "heal") cure(table, subject, total);
  else yield* wound(table, subject, total);
  return subject !== null && dice.does === "damage" && total > 0;
}

export const astralSpell = action(group({ level: whole(1, 9) }), function* (table, figure, { level }) {
  if (!figure.state.held.some(({ spell }) => spell === "astral")) refuse("sw.refusal.notAstral", who(figure));
  const works = yield* percentile(table, figure, "astral", (face) => face > astralRisk(level));
  showVerdict(table, "astral", works, { ...who(figure), level, risk: astralRisk(level) });
});

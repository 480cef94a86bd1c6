// Gaining a level.
import { clamp, nothing, phrase, pointsText, refuse, rollTotal, signed, type Rolling } from "../../core";
import { MOST_HIT_POINTS } from "../figure";
import { action, type SwFigure, type SwTable } from "../game";
import { canAdvance, nextRow, rowOf } from "../levels";
import { sumPhrase, who } from "../lines";
import type { ClassRow } from "../party-charts";
import { fullBonus, hasTalent, saveOf } from "../stats";
import { checkAlive } from "./checks";
import { followConstitution } from "./constitution";
import { rollMissing } from "./missing";

/** The new dice are rolled, and the rest of the two rows' difference is added. A level always gives a point. */
function* gainHitPoints(table: SwTable, { state }: SwFigure, was: ClassRow, next: ClassRow): Rolling<void> {
  const count = Math.max(0, next.hitDice - was.hitDice);
  const [chart, constitution] = [
    next.plus - was.plus,
    count * fullBonus(state, "constitution", table.settings.bonusTable),
  ];
  const rolled = yield* rollTotal(count, 6, "sw.fields.hitPoints.value");
  const room = Math.max(0, MOST_HIT_POINTS - state.hitPoints.max - state.withheld.max);
  const points = Math.min(Math.max(1, rolled + chart + constitution), room);
  state.hitPoints.max += points;
  state.hitPoints.value += points;
  const sum = sumPhrase(phrase(count ? "sw.terms.die" : "sw.terms.noDie", { face: rolled }), { chart, constitution });
  table.say("sw.card.gainsHitPoints", { count: points, sum });
}

/** Numbers that were typed over the class's own move by the same steps. */
function improve(table: SwTable, figure: SwFigure, was: ClassRow, next: ClassRow): void {
  const { state } = figure;
  const { weapon } = state;
  if (state.save !== null) state.save = clamp(state.save + next.save - was.save, 1, 30);
  if (weapon.bonus !== null) weapon.bonus = clamp(weapon.bonus + next.attack - was.attack, -30, 30);
  Object.assign(state, { level: next.level, classBonus: true });
  followConstitution(state, table.settings);
  table.say("sw.card.levelGives", { attack: signed(next.attack), save: saveOf(state, table.settings) });
  if (hasTalent(figure)) table.say("sw.card.levelGivesPsychic", { level: next.level });
}

function sayIfReady(table: SwTable, figure: SwFigure): void {
  if (!canAdvance(figure.state, table.settings)) return;
  table.say("sw.card.canAdvance", { ...who(figure), level: figure.state.level + 1 }, { tone: "good", only: figure.id });
}

/** A level that was typed in came without its experience, so awards would never seem to reach the next. */
export function afterAward(table: SwTable, figure: SwFigure): void {
  const { level, experience } = rowOf(figure.state, table.settings);
  if (figure.state.experience >= experience) return sayIfReady(table, figure);
  const slots = { ...who(figure), level, points: pointsText(table.rules, experience) };
  table.say("sw.card.belowLevel", slots, { tone: "warn", only: figure.id });
}

/** Experience is a running total, so a level spends none. */
export const advance = action(
  nothing,
  function* (table, figure) {
    const { state } = figure;
    const level = state.level + 1;
    checkAlive(figure);
    if (state.calling === "monster") refuse("sw.refusal.monsterLevel", who(figure));
    const next = nextRow(state, table.settings) ?? refuse("sw.refusal.noLevel", { ...who(figure), level });
    if (!canAdvance(state, table.settings)) {
      const needs = pointsText(table.rules, next.experience);
      table.forbid("sw.refusal.needsExperience", { ...who(figure), level, needs, has: state.experience });
    }

    table.verdict("sw.card.advances", { ...who(figure), level }, { tone: "good" });
    const [was, from] = [rowOf(state, table.settings), table.log.length];
    yield* rollMissing(table, figure, ["constitution", "hitPoints"]);
    yield* gainHitPoints(table, figure, was, next);
    improve(table, figure, was, next);
    table.restrict(from, figure.id);
    table.report({ type: "levelGained", figure: figure.id, level });
    sayIfReady(table, figure);
  },
  { unnoticed: true },
);

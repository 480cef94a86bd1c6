import {
  figureInPlay,
  flag,
  group,
  isDefeated,
  mention,
  mentionShape,
  number,
  optional,
  phrase,
  text,
  type Ground,
  type Task,
  type Value,
} from "../../core";
import { checkFields, rollCheck } from "../checks/check";
import { levelOf } from "../checks/die";
import { asking, choiceStage } from "../choices";
import { hurt } from "../condition/damage";
import { endRunning } from "../condition/ending";
import type { Character, PowerZone, Resistance, Running } from "../figure";
import { figureTask, type TorgFigure, type TorgTable } from "../game";
import { conscious, figureGround } from "../grounds";
import { levelName } from "../lines";
import { standing } from "../standing-answers";
import { findRating, isOut, type Rating } from "../stats";

/** The use that is being resisted. `running` is empty for a power with no duration. */
const sourceShape = group({
  psychic: text(),
  running: text(),
  hasOneTarget: flag(),
  /** For a power that deals its effect value as damage. */
  damage: optional(group({ total: number(), ignoresArmour: flag() })),
});
const sourceFields = { source: optional(sourceShape) };
type Source = Value<typeof sourceShape>;

export const isResisted = ({ resistedBy, resistSkill }: Resistance): boolean =>
  resistedBy !== "none" || resistSkill.trim() !== "";

/** What a target resists a power with, if it is resisted at all. */
const resistanceOf = (target: Character, power: Resistance): Rating | undefined =>
  findRating(target, power.resistSkill) ?? findRating(target, power.resistedBy);

/** A power and those whom it is aimed at. */
interface Aimed {
  who: string;
  use: { targets: readonly string[] };
  power: Resistance;
  zone?: PowerZone | undefined;
}

/** The targets that have something to resist with. */
export const resistersOf = (table: TorgTable, { who: psychic, use, power }: Aimed) =>
  table.findAll(use.targets).flatMap(({ id: who, state }) => {
    const rating = who !== psychic && resistanceOf(state, power);
    return rating ? [{ who, ...rating }] : [];
  });

function takeHold(table: TorgTable, targets: string[], source?: Source): Task[] {
  for (const figure of targets) table.report({ type: "powerTookHold", figure });
  return source?.damage && targets.length ? [hurt({ targets, ...source.damage, secretOf: source.psychic })] : [];
}

/** Asks each of them to roll against the effect value. On any other target, the power takes hold at once. */
export function askToResist(table: TorgTable, attempt: Aimed, effect: number, running: Running | null): Task[] {
  // An area on the map stays for whoever comes next.
  const hasOneTarget = attempt.use.targets.length === 1 && !attempt.zone;
  const { damage } = attempt.power;
  const source = {
    psychic: attempt.who,
    running: running?.id ?? "",
    hasOneTarget,
    ...(damage !== "none" && { damage: { total: effect, ignoresArmour: damage === "ignoresArmour" } }),
  };
  const checks = resistersOf(table, attempt).map((resister) => {
    const among = hasOneTarget ? undefined : mention(table.figure(resister.who));
    const then = resisted.pending<"total">({ who: resister.who, effect, source });
    return { ...resister, difficulty: effect + 1, secretOf: attempt.who, enough: 0, then, source, among };
  });
  const targets = table.findAll(attempt.use.targets).map(({ id }) => id);
  const unresisting = targets.filter((id) => !checks.some(({ who }) => who === id));
  return [...takeHold(table, unresisting, source), asking(resist, ...checks)];
}

const runningOf = ({ state }: TorgFigure, source: Source) => state.running.find(({ id }) => id === source.running);

/** The psychic is in play, and the power hasn't ended. */
function sourceGrounds(table: TorgTable, source?: Source): Ground[] {
  if (!source) return [];
  const goesOn = (psychic: TorgFigure) => !source.running || !!runningOf(psychic, source);
  return [figureInPlay(table, source.psychic), figureGround(table, source.psychic, "ended", goesOn)];
}

const canTakeHold = (table: TorgTable, target: TorgFigure, source?: Source) =>
  !isDefeated(table.rules, target.state) && sourceGrounds(table, source).every(({ holds }) => holds);

export const resist = choiceStage(
  "resist",
  // With `among`, the question says whose it is, since the GM may have several.
  { ...checkFields, ...sourceFields, among: optional(mentionShape) },
  {
    lasts: "action",
    settlesByAnswer: true,
    restsOn: (table, { who, source }) => [...sourceGrounds(table, source), conscious(table, who)],
    offer: ({ who, label, among }) => ({
      who,
      prompt: among ? phrase("torg.resist.askOne", { who: among, label }) : phrase("torg.resist.ask", { label }),
      labels: [phrase("torg.resist.roll")],
      standing: [standing("alwaysResist", 0)],
    }),
    answer: (resistance) => [rollToResist(resistance)],
    pass: ({ who, source }) => [yields({ who, source })],
  },
);

/** The card is the psychic's, so the roll says whose it is. */
const rollToResist = figureTask("rollToResist", checkFields, (table, figure, resistance) => {
  const who = mention(figure);
  table.say("torg.resist.tries", { who });
  const label = phrase("torg.resist.label", { who, label: resistance.label });
  return rollCheck(table, figure, { ...resistance, label, counts: "success" });
});

const resisted = figureTask(
  "resisted",
  { effect: number(), total: number(), ...sourceFields },
  (table, figure, { effect, total, source }) => {
    const data = { who: mention(figure), level: levelName(levelOf(effect - total)) };
    if (!canTakeHold(table, figure, source)) return table.say("torg.resist.nothing", data);
    const resisted = total > effect;
    table.verdict(resisted ? "torg.resist.resists" : "torg.resist.overcome", data, { tone: resisted ? "bad" : "good" });
    table.report({ type: "resistanceRolled", figure: figure.id, resisted });
    if (!resisted) return takeHold(table, [figure.id], source);
    if (!source?.hasOneTarget) return;
    const psychic = table.figure(source.psychic);
    const running = runningOf(psychic, source);
    if (running) endRunning(table, psychic, running, table.time);
  },
);

/** The result for a target who doesn't roll. */
const yields = figureTask("yields", sourceFields, (table, figure, { source }) => {
  const data = { who: mention(figure) };
  if (!canTakeHold(table, figure, source)) return table.say("torg.resist.nothing", data);
  table.say(isOut(figure.state) ? "torg.resist.helpless" : "torg.resist.yields", data);
  return takeHold(table, [figure.id], source);
});

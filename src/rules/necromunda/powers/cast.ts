// What a card stores about one casting of a power.
import {
  aimedPoint,
  copyOf,
  equal,
  figureId,
  flag,
  group,
  list,
  number,
  optional,
  text,
  type TaskData,
  type Value,
  type Values,
} from "../../core";
import { shotChoices } from "../combat/shot";
import type { Attempt, Manifested } from "../dice/power-dice";
import type { Status } from "../figure";
import type { Fighter, NecromundaTable, PowerItem } from "../game";
import { powerRules, type Power } from "../items";
import { statOf } from "../stats";
import { asShown } from "./step-fields";

export const CASTING_STATUSES: readonly Status[] = ["active", "engaged"];

/** How a power is aimed: at whom, through whose eyes, whether at a large object, and where a push goes. */
export const aimFields = {
  ...shotChoices,
  link: figureId(),
  large: flag(),
  towards: aimedPoint(),
  /** The players move the tokens and say what they meet, as with no map. */
  pushByHand: flag(),
};
export const aimShape = group(aimFields);
export type Aim = Values<typeof aimFields>;

/** A copy of a power, which outlives the item. `mark` is the same for all copies of a compendium's power. */
const powerCopy = group({ ...powerRules, id: text(), name: text(), mark: text() });
export type PowerCopy = Value<typeof powerCopy>;

/** A casting before its roll. */
export const declarationFields = {
  power: powerCopy,
  aim: aimShape,
  count: number(),
  attempt: group({ willpower: number(), difficulty: number(), concentrated: flag() }),
};
export type Declaration = TaskData<typeof declarationFields>;

export const castShape = group({
  ...declarationFields,
  id: text(),
  who: text(),
  /** This and the margin are 0 where the power's effect won't read them. See `asRead`. */
  total: number(),
  success: flag(),
  margin: number(),
  perils: flag(),
  disruptable: flag(),
  /** Who failed to Disrupt it. */
  tried: optional(list(text())),
});
export type Cast = Value<typeof castShape>;

export function copyPower({ id, name, state }: PowerItem): PowerCopy {
  return Object.assign(copyOf(powerCopy, state), { steps: state.steps.map(asShown), id, name, mark: state.key || id });
}

export const readsTotal = ({ continuous, steps }: PowerCopy): boolean =>
  continuous || steps.some(({ opposed }) => opposed);
export const readsMargin = ({ steps }: PowerCopy): boolean => steps.some(({ plus }) => plus === "margin");

/** A roll with only the numbers that the power's effect can read, so that odds follow castings that are alike just once. */
export function asRead(power: PowerCopy, rolled: Manifested): Manifested {
  // Immaterium Inverse gives even a failed harmful power its effect.
  const mayTakeEffect = rolled.success || (rolled.perils && power.nature === "harmful");
  const total = mayTakeEffect && readsTotal(power) ? rolled.total : 0;
  const { success, perils, disruptable } = rolled;
  return { total, success, margin: readsMargin(power) ? rolled.margin : 0, perils, disruptable };
}

export function findPower(who: Fighter, id: string): PowerCopy | undefined {
  const item = who.findItem("power", id);
  return item && copyPower(item);
}

export const inGamePowers = (who: Fighter): PowerItem[] =>
  who.items("power").filter(({ state }) => state.action !== "pregame");

export const attemptOf = ({ state }: Fighter, power: Pick<Power, "difficulty">, modifier = 0): Attempt => ({
  willpower: statOf(state, "willpower"),
  difficulty: power.difficulty + modifier,
  concentrated: state.concentrating,
});

/** Whether Immaterium Inverse is why these are its targets: a harmful power on its own psyker, who didn't aim it there. */
export const isTurnedOn = ({ who, power, aim }: Cast, targets: readonly string[]): boolean =>
  power.nature === "harmful" && equal(targets, [who]) && !aim.targets.includes(who);

export function reportCast(
  table: NecromundaTable,
  { who, power }: Cast,
  result: "worked" | "failed" | "stopped",
): void {
  table.report({ type: "powerUsed", figure: who, power: power.name, result });
}

export function reportLanding(table: NecromundaTable, { who, power }: Cast, target: string, helps: boolean): void {
  table.report({ type: "powerLanded", figure: who, target, power: power.name, helps });
}

import { phrase, timeSpan, type Phrase, type PhraseData } from "../../core";
import { findOption } from "../builder/options";
import { DEPTHS, type Character } from "../figure";
import type { Power, TorgFigure, TorgTable } from "../game";
import { depthName } from "../lines";
import { depthOf, isDead, isOut, isSleep, psychicOf, usageOf } from "../stats";

/** Why the character can't use a power now. It never says how long Unreliable's lock-out has to run. */
export function hindranceOf(state: Character, power: Power, time: number, inEncounter: boolean): Phrase | null {
  const because = (key: string, data?: PhraseData) => phrase(`torg.hindrance.${key}`, data);
  const { options } = power.state.build;
  const { rechargedAt, lockedUntil, balkedAt } = usageOf(state, power.id);
  const needed = findOption(options, "trance")?.depth;
  const depth = depthOf(state, time);
  const { under, focus } = state;
  if (isDead(state)) return because("dead");
  if (!psychicOf(state).adds) return because("unskilled");
  if (!needed && isSleep(depth)) return because(isOut(state) ? "out" : "asleep");
  if (state.outbreaks.some(({ id }) => id === power.id)) return because("outbreak");
  if (focus) return because("concentrating", { name: focus.name });
  if (time < (lockedUntil ?? time)) return because("locked");
  if (inEncounter && time === balkedAt) return because("balked");
  if (state.running.some((each) => each.power === power.id && each.recharge)) return because("running");
  if (rechargedAt !== null && time < rechargedAt) return because("recharging", { left: timeSpan(rechargedAt - time) });
  if (!needed) return null;
  if (under && !depth) return because("dozing", { left: timeSpan(under.from - time) });
  if (!depth || DEPTHS.indexOf(depth) < DEPTHS.indexOf(needed)) {
    return because("depth", { depth: depthName(needed) });
  }
  return under?.tried.includes(power.id) ? because("tried") : null;
}

export function forbidIfHindered(table: TorgTable, { state }: TorgFigure, power: Power): void {
  const hindrance = hindranceOf(state, power, table.time, !!table.encounter);
  if (hindrance) table.raise(hindrance, "rule");
}

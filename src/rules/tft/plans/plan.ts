import { group, list, text, whole, type Value } from "../../core";
import { attackSecret, defenceSecret, sealOf, type Sealed } from "./seal";

/** A whole plan, which only its planner and the GM's browser hold. */
export const planShape = group({
  figure: text(),
  turn: whole(0, 1e9),
  attack: attackSecret,
  defence: defenceSecret,
  decoys: list(text()),
});
export type Plan = Value<typeof planShape>;

export function seal({ figure, turn, attack, defence, decoys }: Plan): Sealed {
  // Sorted, since the order of the cards would point to the real one.
  const laid = [...new Set([attack.target, ...decoys])].filter(Boolean).sort();
  return { turn, laid, attackSeal: sealOf(figure, turn, attack), defenceSeal: sealOf(figure, turn, defence) };
}

export { afterRound, attackBonus, defenceOf, psychicAttack, type Blow, type Fate, type Mind } from "./combat";
export type { Sw as SwGame } from "./game";
export { rollAllDice } from "./generator";
export { breakOdds, d20Odds, duelOdds, hitOdds, type BreakOdds, type DuelOdds } from "./odds";
export { focusOf, powerSave } from "./saves";
export { CONSEQUENCES, FOCUSES, POWERS, REJUVENATIONS, TRAITS } from "./charts";
export { bonusOf, tableSave } from "./white-box";

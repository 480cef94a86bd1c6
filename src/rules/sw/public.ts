export { rollAllDice } from "./character/generator";
export { bonusOf, CONSEQUENCES, FOCUSES, POWERS, REJUVENATIONS, TRAITS } from "./charts";
export {
  afterRound,
  attackBonus,
  defenceOf,
  psychicAttack,
  type AttackRoll as Blow,
  type Fate,
} from "./combat/psychic-attack";
export { endings } from "./endings";
export type { Sw as SwGame } from "./game";
export { tableSave } from "./levels";
export { breakOdds, d20Odds, duelOdds, hitOdds, type BreakOdds, type DuelOdds } from "./odds";
export { powerSave } from "./powers/effort";
export { focusOf, type Mind } from "./stats";

export * from "./actions";
export * from "./daily-uses";
export * from "./experience";
export * from "./healing";
export { areOfOneMob, mobName } from "./mob";
export type * from "./party-rules";
export * from "./shapes";
export { diceFormula } from "./use-item";

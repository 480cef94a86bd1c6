import type { RuleSetModule } from "./windows";

/**
 * The `IDModule` that `ID/index.ts` exports, for each rule set in src/rules/list.ts. tools/build/rule-sets.js supplies
 * the code. Each is checked against its own rule set's types where it is written; shared code treats them all alike.
 */
export const modules: readonly RuleSetModule[];

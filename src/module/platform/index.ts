// What a rule set may use of this folder.
export { registerMenu, setting } from "./settings";
export { create } from "./stored";
export { SYSTEM } from "./system";

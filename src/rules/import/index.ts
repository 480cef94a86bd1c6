export { checkSize, decode } from "./decode";
export type { Character } from "./draft";
export { changeCount, characterOf, planImport, powerNames, type Holdings, type Planned } from "./plan";
export { readCharacters, type LeftOut, type PowerNames, type Reading } from "./read";
export { writeRoster } from "./roster";
export type { RuleSetId } from "./vocabulary";

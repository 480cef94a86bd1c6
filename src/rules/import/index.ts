export { checkSize, decode } from "./decode";
export { changeCount, characterOf, entriesFor, readerFor, type ImportEntry, type RuleSetContents } from "./entries";
export type { Importable, ImportRules } from "./import-rules";
export { readCharacters, type LeftOut, type ReadResult } from "./read";
export { writeRoster } from "./roster";

import type { ImportRules } from "../../import";
import type { NetEpic } from "../game";
import { vocabulary } from "./vocabulary";

export const imports: ImportRules<NetEpic> = {
  vocabulary,
  paths: { mastery: ["mastery"], stands: ["stands.max", "stands.value"] },
};

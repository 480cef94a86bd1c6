import { group, type Guessing } from "../core";
import { masteryShape } from "./figure";
import type { NetEpic } from "./game";

/** Only casters and those drawn into a contest are guessed at, and they are likely to have some mastery. */
const LIKELY_MASTERY = 2;

export const guess: Guessing<NetEpic> = {
  shape: group({ mastery: { ...masteryShape, initial: LIKELY_MASTERY } }),
  labels: "netepic.fields",
};

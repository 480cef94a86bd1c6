import type { Wait } from "../core";

export const migrations = {
  1(wait: Wait): void {
    // Only the question names who wants the rest, and the card has stored that already.
    if (wait.stage === "allowRest") wait.memory = Object.assign({ asker: { who: "", name: "" } }, wait.memory);
  },
};

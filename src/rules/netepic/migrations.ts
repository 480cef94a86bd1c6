import { entriesIn, type Wait } from "../core";

export const migrations = {
  /** A dispel held the powers that were declared after its own. Now each of those is a task. */
  1(wait: Wait): void {
    if (wait.stage !== "dispel") return;
    const { gear, rest, ...rolled } = entriesIn(wait.memory);
    const { who } = entriesIn(rolled.caster);
    const later: unknown[] = Array.isArray(rest) ? rest : [];
    wait.memory = { ...rolled, cancelled: 0, powersLeft: later.length };
    wait.tasks = later.map((casting, at) => ({
      do: "cast",
      with: { who, casting, gear, powersLeft: later.length - 1 - at },
    }));
  },
};

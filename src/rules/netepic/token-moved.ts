import { dragAction, mention } from "../core";
import { barrierCrossed } from "./barriers";
import type { NetEpic } from "./game";

/** Movement is played on the tabletop, so only a power that forbids it has anything to say. */
export const tokenMoved = dragAction<NetEpic>((table, unit, { path }) => {
  const barrier = barrierCrossed(table, path);
  if (barrier !== undefined)
    table.say("netepic.card.crossesBarrier", { who: mention(unit), barrier }, { tone: "warn" });
});

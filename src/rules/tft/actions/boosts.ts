import { entryId, group, itemId, mention, MINUTE, refuse, timeSpan } from "../../core";
import type { Condition } from "../figure";
import { action } from "../game";
import { addCondition, removeCondition } from "../harm/conditions";
import { hasCondition, resizePool } from "../stats";
import { checkAlive } from "../turn/acting";

export const boost = action(
  group({ item: itemId("boost") }),
  (table, figure, input) => {
    const { state } = figure;
    const { id, name, state: item } = figure.item("boost", input.item);
    checkAlive(table, figure);
    if (hasCondition(state, "boosted", id)) refuse("tft.refusal.boosted", { name });
    const { iq, psi, pool, range, ma, minutes } = item;
    const until = minutes ? table.time + minutes * MINUTE : null;
    addCondition(table, figure, 0, { kind: "boosted", of: id, name, iq, psi, pool, range, ma, until });
    resizePool(state);
    // A device only makes room, or switching it off and on would fill the pool.
    if (minutes) state.pool.value = Math.min(state.pool.max, state.pool.value + Math.max(0, pool));
    const time = timeSpan(minutes * MINUTE);
    table.say(minutes ? "tft.boost.timed" : "tft.boost.on", { who: mention(figure), name, time });
  },
  { unnoticed: true, variants: (_, figure) => figure.items("boost").map(({ id }) => ({ item: id })) },
);

/** A player may switch off a boost. The GM may end any condition. */
export const mayEnd = ({ kind }: Condition, isGM: boolean): boolean => isGM || kind === "boosted";

export const endCondition = action(
  group({ id: entryId("conditions") }),
  (table, figure, { id }) => {
    const condition = figure.state.conditions.find((each) => each.id === id) ?? refuse("tft.refusal.ended");
    if (!mayEnd(condition, table.sender.isGM)) table.forbid("tft.refusal.gmEnds");
    removeCondition(table, figure, condition);
  },
  { unnoticed: true, anytime: true, variants: (_, { state }) => state.conditions.map(({ id }) => ({ id })) },
);

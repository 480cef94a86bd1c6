import { figureId, group, list, mention, nothing, refuseIncomplete, type Task } from "../../core";
import { burn } from "../activation/blaze";
import { endTurnIfOver } from "../activation/end";
import { insanity } from "../activation/insanity";
import { isReady } from "../activation/order";
import { checkCanActivate, startActivation } from "../activation/start";
import { sideOf } from "../fighters/sides";
import { action, type Fighter } from "../game";
import { forbid, say } from "../lines";
import { upkeep } from "../powers/upkeep";
import { groupSize } from "../stats";
import { requireRange } from "../targets";

const GROUP_RANGE = 3;

/** What comes before a fighter's first action. */
export const openingTasks = (who: string): Task[] => [upkeep, insanity, burn].map((make) => make({ who }));

export const activate = action(
  nothing,
  (table, who) => {
    startActivation(table, who);
    return [...openingTasks(who.id), endTurnIfOver({ who: who.id })];
  },
  { unnoticed: true },
);

const canJoin = (leader: Fighter, other: Fighter) =>
  other !== leader && sideOf(other) === sideOf(leader) && isReady(other);

export const groupActivation = action(
  group({ members: list(figureId()) }),
  (table, who, input) => {
    const members = [...new Set(input.members)].map((id) => table.figure(id));
    if (members.length === 0) refuseIncomplete("necromunda.no.members");
    if (members.length > groupSize(who)) forbid(table, "leads", who, { count: groupSize(who) });
    if (who.state.grouped) forbid(table, "grouped", who);
    checkCanActivate(table, who);
    for (const member of members) {
      if (!canJoin(who, member)) forbid(table, "member", member);
      requireRange(table, who, member, GROUP_RANGE);
    }
    for (const { state } of [who, ...members]) state.grouped = true;
    say(table, "group", who, { names: members.map(mention) });
  },
  { unnoticed: true, targets: (table, who) => ({ members: table.inPlay().filter((other) => canJoin(who, other)) }) },
);

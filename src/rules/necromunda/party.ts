import { partyActions, tasksFrom } from "../core";
import { attacksOn, beginPart, endPart, hasActionsLeft } from "./actions/mob";
import { COSTS } from "./actions/ordinary";
import { spendAction } from "./activation/cost";
import { announceNext, endTurnIfOver } from "./activation/end";
import { inRound } from "./activation/order";
import { warnOutOfTurn } from "./activation/start";
import { sayIfAffordable } from "./campaign/advances";
import { strike } from "./combat/hits";
import { sideOf } from "./fighters/sides";
import { makers } from "./game";
import { forbid, phraseOf, say } from "./lines";
import { heal } from "./powers/effects";
import { isInAction, isUp, turnOf } from "./stats";
import { byName } from "./targets";

const shared = partyActions(makers, {
  beginUse(table, who, takesAction) {
    if (!isInAction(who.state)) forbid(table, "out", who);
    if (takesAction) spendAction(table, who, { id: "other", name: phraseOf("actions.useKit") }, COSTS.other);
  },
  endUse: (_, who) => [endTurnIfOver({ who: who.id })],
  damage: (_, target, damage, from) => [strike({ who: target.id, strength: 0, damage, sure: true, from })],
  heal: (table, who, amount) =>
    isInAction(who.state) ? [heal({ who: who.id, by: who.id, amount })] : say(table, "pastHelp", who),
  afterAward: sayIfAffordable,
  isStanding: (_, { state }) => isUp(state),
  areEnemies: (one, other) => sideOf(one) !== sideOf(other),
  attacksOn,
  beforeAttack: beginPart,
  afterAttack: endPart,
});

const mobAttack: typeof shared.mobAttack = {
  ...shared.mobAttack,
  *run(table, actor, input) {
    const who = table.figure(actor);
    const parts = yield* tasksFrom(shared.mobAttack.run(table, actor, input));
    if (inRound(table, who) && !turnOf(who.state)) warnOutOfTurn(table, who);
    return [...parts, announceNext({ who: actor })];
  },
  targets(table, actor, input) {
    const { attackers = [], targets = [] } = shared.mobAttack.targets?.(table, actor, input) ?? {};
    return { attackers: byName(attackers.filter((who) => hasActionsLeft(table, who))), targets: byName(targets) };
  },
};

export const party = { ...shared, mobAttack };

// The buttons of a fighter's turn, which the sheet and the encounter window share.
import { mention, type ActionInput, type ActionName, type PartOf } from "../../rules/core";
import type { NecromundaRules } from "../../rules/necromunda";
import {
  canLeadGroup,
  mayTestNerve,
  offeredActions,
  offeredChannels,
  offeredPowers,
  turnAction,
} from "../../rules/necromunda/actions/offered";
import { actionName, COSTS } from "../../rules/necromunda/actions/ordinary";
import { inRound } from "../../rules/necromunda/activation/order";
import { movementLeft } from "../../rules/necromunda/fighters/movement";
import type { Fighter } from "../../rules/necromunda/game";
import { isInAction, turnOf } from "../../rules/necromunda/stats";
import { localize, t } from "../i18n";
import { plainText, type View } from "../windows";
import { controls, currentViewer } from "../world";

type Action = ActionName<NecromundaRules>;

export const mayTake = (who: Fighter, action: Action): boolean => controls(game.user, who.id, action);

/** A button that says why its action would be refused, if it would. */
export const checkedButton = <Name extends Action>(
  view: View<NecromundaRules>,
  who: Fighter,
  action: Name,
  input: PartOf<ActionInput<NecromundaRules, Name>>,
) => ({ ...view.button(action, input, who.id), why: view.why(action, input, who.id) });

/** Starts or ends a fighter's activation. */
export function turnButton(view: View<NecromundaRules>, who: Fighter) {
  const action = turnAction(view.table, who);
  return action && mayTake(who, action) && view.button(action, {}, who.id);
}

function progressText({ table }: View<NecromundaRules>, who: Fighter): string {
  const { state } = who;
  const turn = turnOf(state);
  if (state.defeated) return "";
  if (turn) return t("necromunda.turn.left", { count: turn.actions });
  if (!isInAction(state) || !inRound(table, who)) return "";
  return t(`necromunda.turn.${state.ready ? (state.grouped ? "grouped" : "ready") : "done"}`);
}

export function turnText(view: View<NecromundaRules>, who: Fighter): string {
  const [progress, left] = [progressText(view, who), movementLeft(view.table, who)];
  const inches = Math.round(left * 10) / 10;
  return progress && inches > 0 ? t("necromunda.turn.toMove", { progress, inches }) : progress;
}

const ordinaryButtons = (view: View<NecromundaRules>, who: Fighter) =>
  offeredActions(view.table, who).map(({ id, action, input }) => ({
    // An attack's dialog picks its own weapon.
    ...view.button(action, action === "act" ? input : {}, who.id),
    why: view.why(action, input, who.id),
    label: localize(actionName(id)),
    hint: t(`necromunda.actionType.${COSTS[id].type}`),
  }));

function channelButtons(view: View<NecromundaRules>, who: Fighter) {
  const friends = mayTake(who, "channel") ? offeredChannels(view.table, who) : [];
  return friends
    .filter(({ id }) => currentViewer.knows(id))
    .map((friend) => ({
      ...checkedButton(view, who, "channel", { friend: friend.id }),
      label: t("necromunda.turn.channel", { friend: mention(friend) }, currentViewer),
    }));
}

/** For `{{> necromunda.actions}}`. */
export const actionButtons = (view: View<NecromundaRules>, who: Fighter) => [
  ...ordinaryButtons(view, who),
  ...channelButtons(view, who),
  ...(canLeadGroup(view.table, who) ? [view.button("groupActivation", {}, who.id)] : []),
  ...(mayTestNerve(view.table, who) && mayTake(who, "nerveTest") ? [view.button("nerveTest", {}, who.id)] : []),
];

/** The same after a button for each power, for where the fighter's sheet isn't at hand. */
export const powerAndActionButtons = (view: View<NecromundaRules>, who: Fighter) => [
  ...offeredPowers(who).map(({ id, name, state }) => ({
    ...checkedButton(view, who, "manifest", { power: id }),
    label: name,
    hint: plainText(state.description),
    icon: "fa-bolt",
  })),
  ...actionButtons(view, who),
];

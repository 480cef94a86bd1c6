import { mention } from "../../rules/core";
import type { NecromundaRules } from "../../rules/necromunda";
import { DEEDS, PLAIN_DEEDS, type Deed } from "../../rules/necromunda/actions/ordinary";
import { inRound } from "../../rules/necromunda/activation/order";
import { channelFriends } from "../../rules/necromunda/activation/start";
import type { Fighter } from "../../rules/necromunda/game";
import { armsOf, onTable, turnOf } from "../../rules/necromunda/stats";
import { t } from "../i18n";
import type { View } from "../windows";
import { plainText } from "../windows";
import { controls, currentViewer } from "../world";

export const runs = (who: Fighter, step = "act"): boolean => controls(game.user, who.id, step);

function offered(who: Fighter, deed: Deed): boolean {
  const { status, broken, mastery } = who.state;
  if (!(DEEDS[deed][1] as readonly string[]).includes(status) || broken !== (deed === "flee")) return false;
  if (deed === "shoot") return armsOf(who).some(({ profile }) => !profile.traits.melee);
  if (deed === "reload") return who.items("weapon").some(({ state }) => state.outOfAmmo && !state.jammed);
  return deed !== "concentrate" || mastery > 0;
}

/** Why a button that opens a dialog would be refused. The dialog asks for the target, so the lack of one is no bar. */
export function barOn(
  view: View<NecromundaRules>,
  action: string,
  input: object,
  name: string,
  actor?: string,
): string {
  const why = view.why(action, input, actor);
  return why === t("necromunda.no.target", { power: name }) ? "" : why;
}

/** A weapon that the action could be taken with, if there is one. */
function likelyArm(who: Fighter, deed: Deed): string | undefined {
  const isEmpty = ({ id }: { id: string }) => who.findItem("weapon", id)?.state.outOfAmmo;
  if (deed === "reload") return who.items("weapon").find(({ state }) => state.outOfAmmo && !state.jammed)?.id;
  const arms = armsOf(who).filter(({ profile }) => profile.traits.melee === (deed === "fight"));
  return (arms.find((arm) => !isEmpty(arm)) ?? arms[0])?.id;
}

/** The button that starts or ends a fighter's activation, if either can be done. */
export function turnButton(view: View<NecromundaRules>, who: Fighter) {
  const { state, id } = who;
  if (state.defeated) return false;
  if (turnOf(state)) return runs(who, "endActivation") && view.button("endActivation", {}, id);
  const free = onTable(state) && (state.ready || !inRound(view.table, who));
  return free && runs(who, "activate") && view.button("activate", {}, id);
}

export function turnState(view: View<NecromundaRules>, who: Fighter): string {
  const turn = turnOf(who.state);
  if (who.state.defeated) return "";
  if (turn) return t("necromunda.turn.left", { count: turn.actions });
  if (!onTable(who.state) || !inRound(view.table, who)) return "";
  return t(`necromunda.turn.${who.state.ready ? (who.state.grouped ? "grouped" : "ready") : "done"}`);
}

/** For `{{> necromunda.turn}}`: the actions that this fighter's status allows. `withPowers` is for those with no sheet at hand. */
export function deedsOf(view: View<NecromundaRules>, who: Fighter, withPowers = false) {
  const { id, state } = who;
  const button = (action: string, input: object, label: string, hint = "", why = "") => ({
    ...view.button(action, input, id),
    label,
    hint,
    why,
  });
  const deeds = (Object.keys(DEEDS) as Deed[])
    .filter((deed) => offered(who, deed))
    .map((deed) => {
      const names = [t(`necromunda.deed.${deed}`), t(`necromunda.actionType.${DEEDS[deed][0]}`)] as const;
      if ((PLAIN_DEEDS as readonly string[]).includes(deed))
        return button("act", { deed }, ...names, view.why("act", { deed }, id));
      return button(deed, {}, ...names, barOn(view, deed, { weapon: likelyArm(who, deed) }, names[0], id));
    });
  const casts = withPowers && offered(who, "concentrate") && state.pool.value > 0;
  const powers = casts ? who.items("power").filter((power) => power.state.action !== "pregame") : [];
  const friends =
    state.pool.value > 0 && runs(who, "channel")
      ? channelFriends(view.table, who).filter(({ id }) => currentViewer.knows(id))
      : [];
  const gathers = state.leads > 0 && state.ready && !state.grouped && inRound(view.table, who);
  return [
    ...powers.map(({ id: power, name, state: { description } }) => ({
      ...button("manifest", { power }, name, plainText(description), barOn(view, "manifest", { power }, name, id)),
      icon: "fa-bolt",
    })),
    ...deeds,
    ...friends.map((friend) => {
      const input = { friend: friend.id };
      return button(
        "channel",
        input,
        t("necromunda.turn.channel", { friend: mention(friend) }, currentViewer),
        "",
        view.why("channel", input, id),
      );
    }),
    ...(gathers ? [button("groupActivation", {}, t("necromunda.actions.groupActivation"))] : []),
  ];
}

import type { RuleSet } from "../../rules/core";
import { t } from "../i18n/localize";
import { asset } from "../platform/system";
import { rulesFor } from "../world/registry";
import { rulesInUse } from "../world/settings";
import { act } from "./act";
import { choose } from "./chooser";

/** Opens the Award dialog for the rule set that the players play. If that could be several, it asks which. */
export async function openAward(): Promise<unknown> {
  const all = rulesInUse().filter(({ experience }) => experience);
  const among = (actors: Actor[]) => all.filter((rules) => actors.some((actor) => rulesFor(actor) === rules));
  const played = [among(game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner)), among(game.actors.contents)];
  const likely = played.find(({ length }) => length > 0) ?? all;
  const optionOf = ({ id }: RuleSet) => ({ name: t(`${id}.name`), img: asset(`${id}/icon.svg`) });
  const rules = likely.length > 1 ? await choose(t("party.award"), likely, optionOf) : likely[0];
  return rules && act(rules, "award", "");
}

// The part of a dialog that aims a power.
import type { NecromundaRules } from "../../../rules/necromunda";
import { idsOf } from "../../../rules/necromunda/fighters/ids";
import type { Aim, PowerCopy } from "../../../rules/necromunda/powers/cast";
import { linkTargets, powerTargets, targetCount } from "../../../rules/necromunda/targets";
import { t } from "../../i18n";
import type { PromptView } from "../../windows";
import { currentViewer } from "../../world";
import { powerTags } from "../tags";
import { shotFields } from "./combat";
import { casterPaths, targetPaths } from "./guesses";
import { perilsChart } from "./perils-chart";
import { actorOf, optionFor } from "./view";

type AimView = PromptView<NecromundaRules, Aim>;

/** Drops targets that don't suit the power, unless they are targeted on the map, and ticks the only one there is. */
export function adjustAim(
  { table, figure, input, targeted }: AimView,
  power: PowerCopy | undefined,
  path: string,
): void {
  if (!path) input.link = "";
  if (!figure || !power) return;
  const { fewest, most } = targetCount(power);
  const listed = idsOf(powerTargets(table, figure, power, idsOf(targeted))).filter(currentViewer.knows);
  input.targets = input.targets.filter((id) => listed.includes(id)).slice(-most);
  if (fewest && listed.length === 1) input.targets = listed;
}

export function aimContext(view: AimView, power: PowerCopy) {
  const who = actorOf(view);
  const attack = power.steps.find(({ kind }) => kind === "attack");
  const { fewest, most } = targetCount(power);
  const links = most ? linkTargets(view.table, who).filter(({ id }) => currentViewer.knows(id)) : [];
  return {
    tags: powerTags(power),
    text: who.findItem("power", power.id)?.state.description,
    uuid: `${who.id}.Item.${power.id}`,
    perils: perilsChart(power),
    aimed: most > 0,
    unaimed: most > 0 && fewest === 0 && `necromunda.unaimed.${power.target}`,
    scenery: power.target === "loose" && view.input.targets.length === 0,
    shot: attack && shotFields(view, attack.profile),
    links: links.length > 0 && [{ value: "", label: t("necromunda.noLink") }, ...links.map(optionFor)],
  };
}

/** What a casting's ending needs guessed. */
export const aimGuess = <View extends AimView>(powerIn: (view: View) => PowerCopy) => ({
  about: (view: View) => [actorOf(view).id, ...view.input.targets],
  paths: (view: View, figure: string) => (figure === actorOf(view).id ? casterPaths : targetPaths)(powerIn(view)),
});

// The part of a dialog that aims a power.
import type { NecromundaRules } from "../../../rules/necromunda";
import { idsOf } from "../../../rules/necromunda/fighters/ids";
import type { Fighter, NecromundaTable } from "../../../rules/necromunda/game";
import type { Aim, PowerCopy } from "../../../rules/necromunda/powers/cast";
import { attackOf, reachedBy } from "../../../rules/necromunda/powers/outline";
import { isPush } from "../../../rules/necromunda/powers/pushes";
import {
  isArea,
  isPlaced,
  isRadius,
  linkTargets,
  originOf,
  powerTargets,
  targetCount,
} from "../../../rules/necromunda/targets";
import { t } from "../../i18n";
import type { PromptView } from "../../windows";
import { currentViewer } from "../../world";
import { powerTags } from "../tags";
import { casterPaths, targetPaths } from "./guesses";
import { perilsChart } from "./perils-chart";
import { adjustCover, onlyOneSeen, shotFields, targetFields, withinFlame } from "./shot";
import { actorOf, optionFor } from "./view";

type AimView = PromptView<NecromundaRules, Aim>;

/** Drops targets that don't suit the power, unless they are targeted on the map, and ticks the only one there is. */
export function adjustAim(view: AimView, power: PowerCopy | undefined, path: string): void {
  const { table, figure, input, targeted } = view;
  if (!path) input.link = "";
  if (!figure || !power) return;
  const { fewest, most } = targetCount(power);
  const suited = powerTargets(table, figure, power, idsOf(targeted));
  const listed = idsOf(suited).filter(currentViewer.knows);
  input.targets = input.targets.filter((id) => listed.includes(id)).slice(-most);
  if (fewest && input.targets.length === 0) input.targets = onlyOneSeen(view, suited);
  adjustCover(view, originOf(table, figure, input.link));
}

export const aimShortlist =
  <View extends AimView>(powerIn: (view: View) => PowerCopy | undefined) =>
  (view: View, path: string, targets: readonly Fighter[]): Fighter[] =>
    path === "targets" && powerIn(view)?.target === "template"
      ? withinFlame(view, originOf(view.table, actorOf(view), view.input.link), targets)
      : [...targets];

function areaKind(power: PowerCopy) {
  if (power.target === "template") return "template";
  if (isRadius(power)) return power.range ? "radius" : null;
  return attackOf(power)?.blast ? "marker" : null;
}

/** How to aim a power's push, if the map will play one. */
function pushContext({ table, input }: AimView, from: Fighter, power: PowerCopy) {
  if (!isPlaced(table, from) || !power.steps.some((step) => isPush({ power }, step))) return null;
  const isScenery = power.target === "loose" && input.targets.length === 0;
  return { hint: !isArea(power) && !input.pushByHand && `necromunda.aim.${isScenery ? "place" : "push"}` };
}

export function aimContext(view: AimView, power: PowerCopy) {
  const who = actorOf(view);
  const [attack, from] = [attackOf(power), originOf(view.table, who, view.input.link)];
  const targets = targetFields(view, from, areaKind(power), powerTargets(view.table, who, power, []).length);
  const { fewest, most } = targetCount(power);
  const links = most ? linkTargets(view.table, who).filter(({ id }) => currentViewer.knows(id)) : [];
  return {
    tags: powerTags(power),
    text: who.findItem("power", power.id)?.state.description,
    uuid: `${who.id}.Item.${power.id}`,
    perils: perilsChart(power),
    aimed: most > 0,
    targets,
    unaimed: most > 0 && fewest === 0 && !targets.isMapped && `necromunda.unaimed.${power.target}`,
    scenery: power.target === "loose" && view.input.targets.length === 0,
    push: pushContext(view, from, power),
    shot: attack && shotFields(view, from, attack),
    links: links.length > 0 && [{ value: "", label: t("necromunda.noLink") }, ...links.map(optionFor)],
  };
}

/** The psyker, and those whom the power would reach. */
export const figuresInCasting = (known: NecromundaTable, who: string, power: PowerCopy, aim: Aim): string[] => [
  who,
  ...idsOf(reachedBy(known, known.figure(who), power, aim)),
];

/** What a casting's ending needs guessed. */
export const aimGuess = <View extends AimView>(powerIn: (view: View) => PowerCopy) => ({
  about: (view: View) => figuresInCasting(view.known(), actorOf(view).id, powerIn(view), view.input),
  paths: (view: View, figure: string) => (figure === actorOf(view).id ? casterPaths : targetPaths)(powerIn(view)),
});

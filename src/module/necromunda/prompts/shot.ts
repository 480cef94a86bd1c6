// The parts of a dialog that a shot and a power share: its targets, cover and range.
import { isWithin } from "../../../rules/core";
import type { NecromundaRules } from "../../../rules/necromunda";
import { FLAME } from "../../../rules/necromunda/combat/outlines";
import type { ShotChoices } from "../../../rules/necromunda/combat/shot";
import { COVER, coverOnMap } from "../../../rules/necromunda/combat/sight";
import { findAll, idsOf } from "../../../rules/necromunda/fighters/ids";
import type { Fighter } from "../../../rules/necromunda/game";
import type { Profile } from "../../../rules/necromunda/items";
import { isIndiscriminate, isPlaced } from "../../../rules/necromunda/targets";
import { t } from "../../i18n";
import type { PromptView } from "../../windows";

type ShotView = PromptView<NecromundaRules, ShotChoices>;

/** The one fighter of these whom the user can see, if there is just one. */
export function onlyOneSeen(view: ShotView, fighters: readonly Fighter[]): string[] {
  const inView = idsOf(view.known().inPlay());
  const seen = idsOf(fighters).filter((id) => inView.includes(id));
  return seen.length === 1 ? seen : [];
}

/** With no token to aim from, the map has no cover to give. */
export function adjustCover({ table, input }: ShotView, from: Fighter): void {
  if (input.cover === "map" && !isPlaced(table, from)) input.cover = "none";
}

function coverOptions(view: ShotView, from: Fighter, target: Fighter | undefined) {
  const chosen = COVER.map((value) => ({ value, label: t(`necromunda.cover.${value}`) }));
  if (!isPlaced(view.table, from)) return chosen;
  const cover = target && coverOnMap(view.known(), from, target);
  const label = cover ? t("necromunda.mapCover", { cover: t(`necromunda.cover.${cover}`) }) : t("necromunda.cover.map");
  return [{ value: "map", label }, ...chosen];
}

/** For `{{> necromunda.shot}}`: only the questions that bear on this shot. */
export function shotFields(view: ShotView, from: Fighter, profile: Profile) {
  const { table, input } = view;
  const [target] = findAll(table, input.targets);
  const isMeasured = target ? table.distance(from, target) !== null : isPlaced(table, from);
  return {
    long: profile.short > 0 && !isMeasured,
    rolled: !profile.traits.template,
    rapid: profile.rapidFire > 1 && !profile.blast,
    covers:
      !(profile.blast && input.at && !target) &&
      coverOptions(view, from, isIndiscriminate(profile) ? undefined : target),
  };
}

/** On a map, a template lists only those whom it could reach, and any who are picked already. */
export function withinFlame(view: ShotView, from: Fighter, fighters: readonly Fighter[]): Fighter[] {
  const picked = [...view.input.targets, ...idsOf(view.targeted)];
  return fighters.filter((who) => picked.includes(who.id) || isWithin(view.table, from, who, FLAME.length) !== false);
}

/** For the list of targets, and `{{> necromunda.caught}}`. On a map the targets only aim a `template` or `marker`, and a `radius` needs none. */
export function targetFields(
  view: ShotView,
  from: Fighter,
  kind: "template" | "marker" | "radius" | null,
  listed: number,
) {
  const isMapped = kind !== null && isPlaced(view.table, from);
  return {
    isMapped,
    label: t(isMapped ? "necromunda.aimAt" : "necromunda.inputs.shoot.targets"),
    picked: !isMapped || kind !== "radius",
    unplaced: isMapped && kind === "radius" && listed > 0,
  };
}

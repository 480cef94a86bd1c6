// What the map says of a figure: where it is from a psion, how far it has moved, and who engages it.
import { baseOf, isWithin, mention, sightOf } from "../../../rules/core";
import type { TftFigure, TftTable } from "../../../rules/tft/game";
import { engagersOf } from "../../../rules/tft/map/engagement";
import { isDead, maOf } from "../../../rules/tft/stats";
import { reachOf } from "../../../rules/tft/targets";
import { participantOf } from "../../../rules/tft/turn/participants";
import { t } from "../../i18n";
import { viewerOn } from "../../world";

/** Empty where nothing can be measured. */
export function reachFacts(known: TftTable, psion: TftFigure, target: TftFigure, touch = false): string[] {
  const count = known.distance(psion, target);
  if (count === null) return [];
  const isNear = isWithin(known, psion, target, reachOf(psion.state, touch));
  const isBlocked = sightOf(known, psion, target) === "blocked";
  return [t(isNear ? "tft.hexes" : "tft.planner.far", { count }), ...(isBlocked ? [t("plan.outOfSight")] : [])];
}

export function positionTags(table: TftTable, figure: TftFigure) {
  const seat = baseOf(table, figure) && participantOf(table, figure.id)?.seat;
  if (!seat || isDead(figure.state)) return [];
  const viewer = viewerOn(table.map?.scene);
  const isInView = ({ id }: TftFigure) => viewer.knows(id) && viewer.sees(id);
  const [moved, ma] = [seat.moved, maOf(figure.state)];
  const engagers = engagersOf(table, figure).filter(isInView);
  const tags: { id: string; label: string; tone?: "warn" }[] = [];
  if (moved && viewer.observes(figure.id)) {
    tags.push({ id: "moved", label: t("tft.window.moved", { moved, ma }), ...(moved > ma && { tone: "warn" }) });
  }
  if (engagers.length && isInView(figure)) {
    const label = t("tft.window.engaged", { enemies: engagers.map(mention) }, viewer);
    tags.push({ id: "engaged", label, tone: "warn" });
  }
  return tags;
}

// Whom a power's area holds on the map.
import {
  baseOf,
  circleAround,
  GM,
  inArea,
  isDefeated,
  mention,
  onMap,
  sightOf,
  type Area,
  type Mapped,
} from "../../core";
import type { PowerZone } from "../figure";
import type { TorgFigure, TorgTable } from "../game";

/** An area never catches its own psychic. */
export const eligibleFor = (table: TorgTable, psychic: TorgFigure): TorgFigure[] =>
  onMap(table).filter(({ id, state }) => id !== psychic.id && !isDefeated(table.rules, state));

/** Those of the figures that are in the zone, unless they are spared or walls shelter them from its centre. */
export function heldIn(
  place: Mapped,
  psychic: TorgFigure,
  zone: PowerZone,
  figures: readonly TorgFigure[],
): TorgFigure[] {
  const area: Area | null = zone.carried ? circleAround(place, psychic, zone.radius) : zone.area;
  if (!area || !zone.catches) return [];
  return inArea(place, area, figures, { wallsShelter: true }).filter(
    (figure) => !zone.spared.includes(figure.id) && !(zone.needsSight && sightOf(place, psychic, figure) === "blocked"),
  );
}

/** The zone with all whom it holds now, after those who are `named` into it. */
export function withCaught(
  table: TorgTable,
  psychic: TorgFigure,
  zone: PowerZone,
  named: readonly string[],
): PowerZone {
  const held = heldIn(table, psychic, zone, eligibleFor(table, psychic)).map(({ id }) => id);
  return { ...zone, targets: [...new Set([...named, ...held])].filter((id) => !zone.spared.includes(id)) };
}

/** A zone round the psychic, once a roll has changed its radius. */
export function resized(table: TorgTable, psychic: TorgFigure, zone: PowerZone, radius: number): PowerZone {
  const area = circleAround(table, psychic, radius) ?? zone.area;
  const stay = table.findAll(zone.targets).filter((each) => !baseOf(table, each) || inArea(table, area, [each]).length);
  const named = stay.map(({ id }) => id);
  return withCaught(table, psychic, { ...zone, area, radius }, named);
}

export function sayCaught(table: TorgTable, psychic: TorgFigure, { area, catches, spared, targets }: PowerZone): void {
  if (!catches) return;
  const caught = table.findAll(targets);
  const missed = inArea(table, area, eligibleFor(table, psychic)).filter(({ id }) => !targets.includes(id));
  // Naming a hidden figure in a command exposes it, but one that is left alone stays unknown.
  const leftOut = missed.filter(({ id, stored }) => spared.includes(id) && !stored.hidden);
  const sheltered = missed.filter(({ id }) => !spared.includes(id));
  if (!table.seen(caught).length) table.say("torg.area.empty", undefined, { tone: "quiet" });
  if (caught.length) table.say("torg.area.catches", { who: caught.map(mention) });
  if (leftOut.length) table.say("torg.area.spares", { who: leftOut.map(mention) }, { tone: "quiet" });
  if (sheltered.length) table.say("torg.area.sheltered", { who: sheltered.map(mention) }, { tone: "quiet", only: GM });
}

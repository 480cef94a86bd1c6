// An area as one of Foundry's documents: a measured template in 13, and a region in 14.
import { cornersOf, entriesIn, idFrom, stepFrom, valueAt, type Area, type Plain } from "../../rules/core";
import { t } from "../i18n/localize";
import { regionVisibility } from "../platform/regions";
import { SYSTEM } from "../platform/system";
import { pixelsInUnit } from "../world/walls";
import type { Wanted } from "./areas-wanted";

const COLOURS = { zone: "#a86bff", last: "#ff8a3c" };
const FLAG = `${SYSTEM}.area`;

const hasRegions = (): boolean => game.release.generation >= 14;
export const areaDocumentName = (): "Region" | "MeasuredTemplate" => (hasRegions() ? "Region" : "MeasuredTemplate");

/** A template has no polygon, so a teardrop is the cone of its length and greatest width. */
function templateShape(area: Area, unit: number): Plain {
  const { kind, start, length, width, direction } = area;
  const { x, y } = kind === "circle" ? area : stepFrom(area, direction, start);
  const place = { x: Math.round(x), y: Math.round(y), elevation: area.elevation / unit };
  if (kind === "circle") return { t: "circle", ...place, distance: (start + length) / unit };
  const aimed = { ...place, distance: length / unit, direction: (direction + 360) % 360 };
  if (kind === "line" || length <= width) return { t: "ray", ...aimed, width: width / unit };
  return { t: "cone", ...aimed, angle: (Math.asin(width / 2 / length) * 360) / Math.PI };
}

function regionShape(area: Area): Plain {
  const { kind, x, y, start, length, level } = area;
  const shape =
    kind === "circle"
      ? { type: "circle", x, y, radius: start + length }
      : { type: "polygon", points: cornersOf(area).flatMap((corner) => [corner.x, corner.y]) };
  return { shapes: [shape], levels: level ? [level] : [] };
}

function looksOf({ entry, name, isSecret }: Wanted): Plain {
  const colour = entry.zone ? COLOURS.zone : COLOURS.last;
  if (!hasRegions()) return { fillColor: colour, borderColor: colour, hidden: isSecret };
  const { ALWAYS, OBSERVER } = regionVisibility();
  return {
    name: (!isSecret && name.trim()) || t("map.area"),
    color: colour,
    // Only GMs observe it.
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    visibility: isSecret ? OBSERVER : ALWAYS,
  };
}

/** By id, the documents on a scene that are ours, each with the hashes of what we last gave it. */
export function areasOn(scene: Scene): Map<string, Plain> {
  const documents: Iterable<{ id: string | null; flags: object }> = scene.getEmbeddedCollection(areaDocumentName());
  const ours = [...documents].filter(({ flags }) => valueAt(flags, FLAG));
  return new Map(ours.map(({ id, flags }) => [id ?? "", entriesIn(valueAt(flags, FLAG))]));
}

/**
 * The data that brings an area's document up to date, or null if it is. Its shape and its looks are each written only when
 * they differ from what we last `gave` it, so a GM's own changes stay until then.
 */
export function areaData(wanted: Wanted, scene: Scene, gave: Plain = {}): Plain | null {
  const shape = hasRegions() ? regionShape(wanted.area) : templateShape(wanted.area, pixelsInUnit(scene));
  const area = { shape: idFrom(JSON.stringify(shape)), looks: idFrom(wanted.isSecret ? "" : `shown ${wanted.name}`) };
  const changes = { ...(area.shape !== gave.shape && shape), ...(area.looks !== gave.looks && looksOf(wanted)) };
  return Object.keys(changes).length ? { _id: wanted.entry.id, ...changes, flags: { [SYSTEM]: { area } } } : null;
}

// The demo's maps and samples as the repository holds them.
import { existsSync, readFileSync } from "node:fs";
import { asset } from "../src/module/platform/system";
import type { Sample } from "../src/module/welcome/samples";
import { placesIn, tokenPicture, type DemoMap } from "../src/module/welcome/scenes";
import { Failure } from "./failure";
import { listPacks } from "./packs/list";
import { loadPack } from "./packs/load";
import { inRoot } from "./project";

const readAsset = (path: string) => readFileSync(inRoot("assets", path), "utf8");

export const samplesOf = (area: string) =>
  listPacks()
    .filter((pack) => pack.area === area && pack.type === "Actor")
    .flatMap(({ pack }) => loadPack(area, pack)) as unknown as (Sample & { img: string })[];

/** Null for a rule set that has none. */
export function readMap(id: string): DemoMap | null {
  if (!existsSync(inRoot("assets", id, "map.json"))) return null;
  return { layout: JSON.parse(readAsset(`${id}/map.json`)), svg: readAsset(`${id}/map.svg`) };
}

/** A portrait on a round base with a coloured rim. The mark on the rim points south, as a token does before it is turned. */
function onBase(portrait: string, colour: string, facing: boolean): string {
  const drawing = portrait.trim().replace(/^<svg[^>]*><rect[^>]*>|<\/svg>$/g, "");
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 100 100">',
    `<circle cx="50" cy="50" r="48" fill="#1d1b23"/>`,
    `<circle cx="50" cy="50" r="41.5" fill="${colour}" fill-opacity=".25" stroke="${colour}" stroke-width="9"/>`,
    `<g transform="translate(21.2 19)scale(.9)">${drawing}</g>`,
    facing
      ? '<path d="M36 81h28L50 98z" fill="#fff" stroke="#1d1b23" stroke-width="2.5" stroke-linejoin="round"/>'
      : "",
    "</svg>",
  ].join("");
}

/** The pictures of the tokens on a rule set's map, with their paths below `assets`. */
export function tokenPictures(rules: { id: string }): { path: string; svg: string }[] {
  const map = readMap(rules.id);
  if (!map) return [];
  const samples = samplesOf(rules.id);
  return placesIn(map.layout).map(({ actor, colour }) => {
    const sample = samples.find(({ name }) => name === actor);
    if (!sample) throw new Failure(`assets/${rules.id}/map.json: no sample is called ${actor}.`);
    const portrait = readAsset(sample.img.replace(asset(""), ""));
    return { path: tokenPicture(rules, sample), svg: onBase(portrait, colour, map.layout.facing) };
  });
}

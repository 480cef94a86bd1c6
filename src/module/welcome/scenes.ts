// A demo's scene as plain data. This file knows nothing of Foundry, so that the preview can make its scenes too.
import { idFrom, keysOf, range, type RuleSet } from "../../rules/core";
import { asset } from "../platform/system";
import { numbered } from "../world/numbering";
import type { Sample } from "./samples";

export const SIDES = {
  friendly: { disposition: 1, colour: "#3d9df2" },
  hostile: { disposition: -1, colour: "#ee4f3c" },
  neutral: { disposition: 0, colour: "#e6c84a" },
};

interface Place {
  /** A sample's name. */
  actor: string;
  /** The token's top left corner, in pixels. */
  x: number;
  y: number;
  rotation: number;
  size?: number;
}

/** A rule set's `assets/ID/map.json`. The scene's size and walls are read from the picture beside it, `map.svg`. */
export interface Layout {
  grid: { type: number; size: number; distance: number; units: string };
  /** Off for a wargame, whose players look down on the whole table. */
  tokenVision: boolean;
  /** Whether the game asks which way a figure faces. If not, a token's picture stays upright. */
  facing: boolean;
  sides: Partial<Record<keyof typeof SIDES, Place[]>>;
}

export interface DemoMap {
  layout: Layout;
  svg: string;
}

const [PASSES, BLOCKS] = [0, 20];
const [NAME_ON_HOVER, BARS_FOR_OWNER] = [30, 40];
const OBSERVER = 2;
const LEVEL = "defaultLevel0000";

/** By the id of the picture's group that holds them as polylines. */
const WALLS = {
  walls: { door: 0, senses: BLOCKS },
  doors: { door: 1, senses: BLOCKS },
  "low-walls": { door: 0, senses: PASSES },
};

export const demoSceneId = ({ id }: { id: string }): string => idFrom(`demo scene ${id}`);

/** Below `assets`. The build draws it from the actor's portrait. */
export const tokenPicture = (rules: { id: string }, { _id }: Sample): string => `${rules.id}/tokens/${_id}.svg`;

export const placesIn = ({ sides }: Layout) =>
  keysOf(SIDES).flatMap((side) => (sides[side] ?? []).map((place) => ({ ...place, ...SIDES[side] })));

function wallsIn(svg: string) {
  return Object.entries(WALLS).flatMap(([group, { door, senses }]) => {
    const lines = new RegExp(`<g id="${group}">(.*?)</g>`, "s").exec(svg)?.[1] ?? "";
    return [...lines.matchAll(/points="(.*?)"/g)].flatMap(([, points = ""]) => {
      const numbers = points.split(/[ ,]/).map(Number);
      const ends = range(0, numbers.length / 2 - 2).map((at) => numbers.slice(2 * at, 2 * at + 4));
      return ends.map((c) => ({ c, door, move: BLOCKS, sight: senses, light: senses, sound: senses }));
    });
  });
}

/** The tokens of those samples who are in the demo. Their ids are fixed. */
export function demoTokens(rules: RuleSet, layout: Layout, samples: readonly Sample[], generation: number) {
  const places = placesIn(layout);
  const names = numbered(places.map(({ actor }) => actor));
  const [bar1, bar2] = rules.bars.map((attribute) => ({ attribute }));
  return places.flatMap(({ actor, x, y, rotation, size = 1, disposition }, at) => {
    const sample = samples.find(({ name }) => name === actor);
    if (!sample) return [];
    return {
      _id: idFrom(`demo token ${rules.id} ${names[at]}`),
      name: names[at],
      actorId: sample._id,
      actorLink: sample.prototypeToken.actorLink,
      ...{ x, y, rotation, width: size, height: size, disposition },
      ...(generation >= 14 && { level: LEVEL }),
      lockRotation: !layout.facing,
      texture: { src: asset(tokenPicture(rules, sample)) },
      sight: { enabled: true },
      displayName: NAME_ON_HOVER,
      displayBars: BARS_FOR_OWNER,
      ...(bar1 && { bar1 }),
      ...(bar2 && { bar2 }),
    };
  });
}

/** Lit all over, open to every player, and with no padding, so that the picture's coordinates are the scene's. */
export function demoScene(rules: RuleSet, { layout, svg }: DemoMap, name: string, generation: number) {
  const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(svg)?.map(Number) ?? [];
  const [src, color] = [asset(`${rules.id}/map.svg`), "#17191c"];
  const picture =
    generation >= 14
      ? { levels: [{ _id: LEVEL, name, background: { src, color } }], initialLevel: LEVEL }
      : { background: { src }, backgroundColor: color };
  return {
    _id: demoSceneId(rules),
    ...{ name, width, height, padding: 0, ...picture },
    thumb: src,
    active: false,
    navigation: true,
    ownership: { default: OBSERVER },
    grid: layout.grid,
    tokenVision: layout.tokenVision,
    environment: { globalLight: { enabled: true } },
    walls: wallsIn(svg),
  };
}

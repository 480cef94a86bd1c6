// A scene as the geometry reads it. It comes from documents alone, so it needs no canvas.
import { getOrCreate, valueAt, type Base, type Location, type RuleSet, type SceneMap } from "../../rules/core";
import { actorsOn, idsOf } from "./figures";
import { actorOf, currentScene, selectedTokens, tokensOf, tokensOn } from "./identity";
import { scaleOf } from "./scale";
import { pixelsInUnit, wallsOf } from "./walls";

/** By Foundry's number for a type of grid. */
const GRIDS = ["none", "squares", "rows", "rows", "columns", "columns"] as const;
/** A token that isn't turned faces south. */
const SOUTH = 90;

export const rotationFor = (facing: number): number => (facing - SOUTH + 720) % 360;

/** The ids of the tokens that this user has selected, where their figure has others beside them. */
export const pickedTokens = (): string[] =>
  selectedTokens().flatMap(({ id, actor }) => (id && actor && tokensOf(actor, currentScene()).length > 1 ? [id] : []));

/** The middle of a token that has its corner at a position. By default, where it is going to: its prepared position lags while it moves. */
export function middleOfToken(token: TokenDocument, { x, y, elevation }: Location = token._source): Location {
  const { width, height } = token._source;
  const middle = token.getCenterPoint({ x, y, elevation, width, height });
  return { x: middle.x, y: middle.y, elevation: elevation * (token.parent ? pixelsInUnit(token.parent) : 1) };
}

export function baseOfToken(token: TokenDocument): Base {
  const { width, height, rotation, lockRotation } = token._source;
  const level = valueAt(token._source, "level");
  return {
    figure: token.actor?.uuid ?? "",
    token: token.id ?? "",
    ...middleOfToken(token),
    radius: (Math.min(width, height) * (token.parent?.grid.size ?? 0)) / 2,
    facing: lockRotation ? null : (rotation + SOUTH) % 360,
    ...(typeof level === "string" && { level }),
  };
}

/** A figure's tokens on a scene that count: those that are picked, else those that aren't hidden, else all. */
export function countedTokens(figure: string, scene: Scene, picked: readonly string[] = []): TokenDocument[] {
  const actor = actorOf(figure);
  const all = actor ? tokensOn(scene, actor) : [];
  const groups = [all.filter(({ id }) => picked.includes(id ?? "")), all.filter(({ hidden }) => !hidden)];
  return groups.find(({ length }) => length > 0) ?? all;
}

/** Don't keep it past a change. Null on a scene that gives the rule set no scale. */
export function mapOf(rules: RuleSet, scene: Scene | undefined, picked: readonly string[] = []): SceneMap | null {
  const scale = scene && scaleOf(rules, scene);
  if (!scene || !scale) return null;
  const { grid, width, height, padding } = scene;
  const padded = (length: number | null | undefined) => (length ?? Infinity) * (1 + 2 * padding);
  const bases = new Map<string, Base[]>();
  let figures: string[] | undefined;
  return {
    scene: scene.id ?? "",
    measure: rules.measure,
    unit: grid.size / scale,
    square: grid.size,
    grid: GRIDS[grid.type] ?? "none",
    corner: { x: padded(width), y: padded(height) },
    walls: () => wallsOf(scene),
    figures: () => (figures ??= idsOf(rules, actorsOn(scene))),
    basesOf: (figure) => getOrCreate(bases, figure, () => countedTokens(figure, scene, picked).map(baseOfToken)),
  };
}

import { squareOn, valueAt, type RuleSet } from "../../rules/core";
import { SYSTEM } from "../platform/system";
import { actorOf, currentScene, selectedTokens, tokensOf } from "./identity";

export type Measured = Pick<RuleSet, "id" | "unit">;

/** The ids of the tokens that this user has selected, where their figure has others beside them. */
export const pickedTokens = (): string[] =>
  selectedTokens().flatMap(({ id, actor }) => (id && actor && tokensOf(actor, currentScene()).length > 1 ? [id] : []));

/** How far one of a scene's squares is in a rule set's unit. Null if neither the scene's unit nor the GM gives a scale. */
export function scaleOf(rules: Measured, scene: Scene): number | null {
  const chosen = valueAt(scene.flags, `${SYSTEM}.scale.${rules.id}`);
  return typeof chosen === "number" && chosen > 0 ? chosen : squareOn(scene.grid, rules.unit);
}

function measuredTokens(figure: string, scene: Scene | undefined, picked: readonly string[]): TokenDocument[] {
  const actor = actorOf(figure);
  const all = actor ? tokensOf(actor, scene) : [];
  const groups = [all.filter(({ id }) => picked.includes(id ?? "")), all.filter(({ hidden }) => !hidden)];
  return groups.find(({ length }) => length > 0) ?? all;
}

/** Where a token is going to: its prepared position lags while it moves. */
function centreOf(token: TokenDocument) {
  const { x, y, elevation, width, height } = token._source;
  return token.getCenterPoint({ x, y, elevation, width, height });
}

/** Between two figures' picked tokens, or else their nearest. */
export function distanceBetween(
  rules: Measured,
  from: string,
  to: string,
  scene: Scene | undefined,
  picked: readonly string[] = [],
): number | null {
  const starts = measuredTokens(from, actorOf(to)?.token?.parent ?? scene, picked);
  const map = starts[0]?.parent;
  const scale = map && scaleOf(rules, map);
  const ends = map ? measuredTokens(to, map, picked).filter(({ parent }) => parent === map) : [];
  if (!map || !scale || ends.length === 0) return null;
  const lengths = starts.flatMap((a) => ends.map((b) => map.grid.measurePath([centreOf(a), centreOf(b)], {}).distance));
  return Math.round((Math.min(...lengths) / map.grid.distance) * scale * 100) / 100;
}

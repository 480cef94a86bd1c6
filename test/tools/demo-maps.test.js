import { describe, expect, test } from "vitest";
import { pickSamples } from "../../src/module/welcome/samples";
import { demoScene, demoTokens } from "../../src/module/welcome/scenes";
import { angleBetween, crossingOf, directionOf, lengthBetween, lengthToSegment } from "../../src/rules/core/map/points";
import { squareOn } from "../../src/rules/core/units";
import { ruleSets } from "../../src/rules/rule-sets";
import { readMap, samplesOf } from "../../tools/demo-maps";

const HEX_COLUMNS = 4;

describe.each(ruleSets.map((rules) => [rules.id, rules]))("the demo map of %s", (id, rules) => {
  const [map, samples] = [readMap(id), samplesOf(id)];
  const scene = demoScene(rules, map, "Demo", 14);
  const { size, type } = scene.grid;
  const walls = scene.walls.map(({ c, ...wall }) => ({ ...wall, a: { x: c[0], y: c[1] }, b: { x: c[2], y: c[3] } }));
  const across = type === HEX_COLUMNS ? (2 * size) / Math.sqrt(3) : size;
  const bases = demoTokens(rules, map.layout, samples, 14).map((token) => ({
    ...token,
    x: token.x + (token.width * across) / 2,
    y: token.y + (token.height * size) / 2,
    radius: (token.width * size) / 2,
  }));
  const wallsBetween = (a, b) => walls.filter((wall) => crossingOf({ a, b }, wall) !== null);

  test("is in the game's own unit, with walls, doors and low walls", () => {
    expect(scene.grid.units).toBe(rules.unit);
    expect(squareOn(scene.grid, rules.unit)).toBeCloseTo(scene.grid.distance);
    const kinds = new Set(walls.map(({ door, sight }) => (door ? "door" : sight ? "wall" : "low")));
    expect([...kinds]).toEqual(["wall", "door", "low"]);
    const isOnScene = ({ x, y }) => Number.isInteger(x + y) && x <= scene.width && y <= scene.height;
    expect(walls.filter(({ a, b }) => !isOnScene(a) || !isOnScene(b))).toEqual([]);
  });

  test("has a place for every sample, clear of the walls and of the others", () => {
    expect(new Set(bases.map(({ actorId }) => actorId))).toEqual(new Set(samples.map(({ _id }) => _id)));
    const isCrowded = (base) =>
      walls.some((wall) => lengthToSegment(base, wall) < base.radius) ||
      bases.some((other) => other !== base && lengthBetween(base, other) < base.radius + other.radius - 1);
    expect(bases.filter(isCrowded).map(({ name }) => name)).toEqual([]);
  });

  test("has everyone facing an enemy, and someone in cover", () => {
    const enemiesOf = ({ disposition }) => bases.filter((other) => other.disposition !== disposition);
    const faces = (base) =>
      enemiesOf(base).some((foe) => angleBetween(base.rotation + 90, directionOf(base, foe)) < 45);
    expect(bases.filter((base) => !faces(base)).map(({ name }) => name)).toEqual([]);
    const isCover = (between) => between.length > 0 && between.every(({ sight }) => !sight);
    expect(bases.some((base) => enemiesOf(base).some((foe) => isCover(wallsBetween(base, foe))))).toBe(true);
  });

  test("gives the tour's psychic an enemy near by with no wall between, whoever else is left out", () => {
    const { psychics, others } = pickSamples(rules, samples, 0);
    const placed = [...psychics, ...others].flatMap(({ _id }) => bases.filter(({ actorId }) => actorId === _id));
    const [first] = placed;
    const inView = placed.filter((foe) => foe.disposition === -first.disposition && !wallsBetween(first, foe).length);
    expect(Math.min(...inView.map((foe) => lengthBetween(first, foe) / size))).toBeLessThanOrEqual(8);
  });
});

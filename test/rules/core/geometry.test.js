// Each part of the geometry against a slow version that is easy to believe.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  circleOn,
  coverageOf,
  distanceOn,
  middleOf,
  sightOn,
  templateOn,
  Walls,
  wallsInSight,
} from "../../../src/rules/core";
import { slideOn } from "../../../src/rules/core/map/slides";

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 18, numRuns });
const SQUARE = 100;
const mapOf = (walls = [], own = {}) => {
  const index = new Walls(walls);
  return { scene: "s", measure: "edges", unit: SQUARE, square: SQUARE, grid: "none", walls: () => index, ...own };
};

/** Evenly spread and never round, so that nothing lies exactly on a line by accident. */
const between = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 999_982 })).map((at) => min + ((max - min) * (at + Math.SQRT1_2)) / 999_983);
const point = (size) => fc.record({ x: between(0, size), y: between(0, size) });
const spot = (size) =>
  fc.record({ x: between(0, size), y: between(0, size), radius: between(25, 110), elevation: fc.constant(0) });
const step = ({ x, y }, degrees, length) => ({
  x: x + length * Math.cos((degrees * Math.PI) / 180),
  y: y + length * Math.sin((degrees * Math.PI) / 180),
});
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const wall = (size) =>
  fc
    .record({
      a: point(size),
      turn: between(0, 360),
      length: between(20, 400),
      stopsMoves: fc.boolean(),
      sight: fc.constantFrom("blocked", "blocked", "clear", "limited", "limited", "near", "far"),
      threshold: between(0, size / 2),
      side: fc.constantFrom(undefined, undefined, undefined, 1, -1),
    })
    .map(({ turn, length, ...rest }) => ({ ...rest, b: step(rest.a, turn, length) }));
const wallsIn = (size, maxLength) => fc.array(wall(size), { maxLength, size: "max" });

/** Where two segments meet, from their equations, as a share of the first. */
function meeting(p, q, { a, b }) {
  const under = (q.x - p.x) * (b.y - a.y) - (q.y - p.y) * (b.x - a.x);
  const own = ((a.x - p.x) * (b.y - a.y) - (a.y - p.y) * (b.x - a.x)) / under;
  const other = ((a.x - p.x) * (q.y - p.y) - (a.y - p.y) * (q.x - p.x)) / under;
  return own > 0 && own < 1 && other >= 0 && other <= 1 ? own : null;
}

/** By narrowing down the nearest point of the wall. */
function gapTo(from, { a, b }) {
  const at = (share) => apart(from, { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
  let [low, high] = [0, 1];
  while (high - low > 1e-5) {
    const third = (high - low) / 3;
    if (at(low + third) < at(high - third)) high -= third;
    else low += third;
  }
  return at(low);
}

/** North of a wall that runs east is its left. */
const isLeftOf = ({ a, b }, from) => (b.y - a.y) * (from.x - a.x) - (b.x - a.x) * (from.y - a.y) > 0;
const counts = (wall, from) => !wall.side || isLeftOf(wall, from) === (wall.side === 1);

function isCutOff(walls, from, to) {
  const met = walls.filter((wall) => meeting(from, to, wall) !== null && counts(wall, from));
  const blocks = (wall) =>
    wall.sight === "blocked" ||
    (wall.sight === "near" && gapTo(from, wall) > wall.threshold) ||
    (wall.sight === "far" && gapTo(from, wall) < wall.threshold);
  return met.some(blocks) || met.filter(({ sight }) => sight === "limited").length > 1;
}

describe("walls", () => {
  test("the index finds the walls that a line crosses, in order, as trying them all does", () => {
    check(60, wallsIn(3000, 400), point(3000), point(3000), (walls, a, b) => {
      const crossed = walls.filter((wall) => meeting(a, b, wall) !== null);
      const found = [...new Walls(walls).crossedBy({ a, b })].map(({ wall }) => wall);
      expect(found).toEqual(crossed.sort((one, other) => meeting(a, b, one) - meeting(a, b, other)));
    });
  });

  test("sight and cover are what five lines across the base find", () => {
    const seen = new Set();
    check(400, wallsIn(1000, 25), spot(1000), spot(1000), (walls, from, to) => {
      const sideways = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 90;
      const ends = [-0.9, -0.45, 0, 0.45, 0.9].map((share) => step(to, sideways, share * to.radius));
      const hidden = ends.filter((end) => isCutOff(walls, from, end) || isCutOff(walls, to, end)).length;
      const isLow = (wall) => (wall.stopsMoves || wall.sight === "limited") && counts(wall, from);
      const isClose = (share) => share !== null && (1 - share) * apart(from, to) <= to.radius + SQUARE;
      const isShielded = walls.some((wall) => isLow(wall) && isClose(meeting(from, to, wall)));
      const wanted = [isShielded ? "partial" : "clear", "partial", "partial", "full", "full", "blocked"][hidden];
      expect(sightOn(mapOf(walls), from, to)).toBe(wanted);
      seen.add(wanted);
    });
    expect(seen.size).toBe(4);
  });

  // Its walls join on the grid, where lines between the middles of squares pass exactly through the joints.
  const room = [0, 100, 200, 300].flatMap((at) =>
    [
      [at, 0, at + 100, 0],
      [at, 400, at + 100, 400],
      [0, at, 0, at + 100],
      [400, at, 400, at + 100],
    ].map(([x0, y0, x1, y1]) => ({ a: { x: x0, y: y0 }, b: { x: x1, y: y1 }, stopsMoves: true, sight: "blocked" })),
  );
  const square = (min, max) =>
    fc
      .tuple(fc.integer({ min, max }), fc.integer({ min, max }))
      .map(([x, y]) => ({ x: x * 100 + 50, y: y * 100 + 50, radius: 50, elevation: 0 }));
  const isInRoom = ({ x, y }) => Math.min(x, y) > 0 && Math.max(x, y) < 400;

  test("nothing is seen or pushed out of a closed room", () => {
    const outer = { a: { x: -200, y: -900 }, b: { x: -200, y: 900 }, stopsMoves: true, sight: "blocked" };
    const map = mapOf([...room, outer]);
    check(300, square(0, 3), square(-6, 9), fc.integer({ min: 0, max: 23 }), (from, to, turn) => {
      expect(sightOn(map, from, to)).toBe(isInRoom(to) ? "clear" : "blocked");
      const { to: end, hitsWall } = slideOn(map, from, turn * 15, 900, []);
      expect(hitsWall).toBe(true);
      expect(Math.min(end.x, end.y, 400 - end.x, 400 - end.y)).toBeCloseTo(50, 5);
    });
    expect(new Set(wallsInSight(map, { x: 150, y: 250 }, 2000))).toEqual(new Set(room));
  });

  test("two limited walls that join count once at the joint", () => {
    const hedge = room.map((wall) => ({ ...wall, sight: "limited" }));
    check(100, square(0, 3), square(-6, 9), (from, to) => sightOn(mapOf(hedge), from, to) !== "blocked");
  });

  test("a wall is only on its own levels, and sight between levels isn't known", () => {
    const map = mapOf(room.map((wall) => ({ ...wall, levels: ["cellar"] })));
    const [inside, outside] = [150, 650].map((x) => (level) => ({ x, y: 150, radius: 50, elevation: 0, level }));
    expect(sightOn(map, inside("cellar"), outside("cellar"))).toBe("blocked");
    expect(sightOn(map, inside("roof"), outside("roof"))).toBe("clear");
    expect(sightOn(map, inside("roof"), outside("cellar"))).toBeNull();
  });
});

const rim = ({ radius, ...middle }, count) =>
  Array.from({ length: count }, (_, at) => step(middle, (at * 360) / count, radius));

describe("distance", () => {
  test("from edge to edge is the shortest line between two rims, with height", () => {
    check(40, spot(1500), spot(1500), between(0, 600), (from, low, elevation) => {
      const to = { ...low, elevation };
      const lines = rim(from, 120).flatMap((a) => rim(to, 120).map((b) => apart(a, b)));
      const flat = apart(from, to) < from.radius + to.radius ? 0 : Math.min(...lines);
      expect(distanceOn(mapOf(), from, to)).toBeCloseTo(Math.hypot(flat, elevation) / SQUARE, 1);
    });
  });

  const TURNS = { rows: [0, 60, 120, 180, 240, 300], columns: [30, 90, 150, 210, 270, 330] };

  test.each(["rows", "columns", "squares"])("in hexes is the fewest steps to a neighbour (%s)", (grid) => {
    const map = mapOf([], { measure: "hexes", grid });
    const from = { x: 137, y: -58, radius: 50, elevation: 0 };
    const neighbours = (at) =>
      TURNS[grid]?.map((turn) => step(at, turn, SQUARE)) ??
      [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x: at.x + x * SQUARE, y: at.y + y * SQUARE })));
    const reached = [{ ...from, steps: 0 }];
    for (const at of reached) {
      const next = at.steps < 6 ? neighbours(at).filter((one) => reached.every((other) => apart(one, other) > 1)) : [];
      reached.push(...next.map((one) => ({ ...from, ...one, steps: at.steps + 1 })));
    }
    expect(reached).toHaveLength(grid === "squares" ? 169 : 127);
    for (const to of reached) expect(distanceOn(map, from, to)).toBe(to.steps);
    check(200, between(0, 360), between(0, 450), (turn, length) => {
      const aimed = step(from, turn, length);
      const nearest = reached.reduce((best, at) => (apart(at, aimed) < apart(best, aimed) ? at : best));
      expect(apart(middleOf(map, from, aimed), nearest)).toBeLessThan(1e-6);
      expect(distanceOn(map, from, { ...aimed, radius: 0, elevation: 0 })).toBe(nearest.steps);
    });
  });
});

describe("areas", () => {
  /** How far a point is outside an outline, which is swept by a disc or a bar as it moves away from the base. */
  function gapToTemplate({ kind, length, width }, from, turn, to) {
    const [long, half] = [length * SQUARE, (width * SQUARE) / 2];
    const gaps = Array.from({ length: 801 }, (_, at) => {
      const share = at / 800;
      if (kind === "teardrop") return apart(to, step(from, turn, from.radius + share * (long - half))) - share * half;
      const middle = step(from, turn, from.radius + share * long);
      return gapTo(to, { a: step(middle, turn + 90, half), b: step(middle, turn - 90, half) });
    });
    return Math.min(...gaps);
  }

  test.each(["teardrop", "line"])("a %s catches the bases that touch it", (kind) => {
    const results = new Set();
    check(
      120,
      spot(900),
      spot(900),
      between(-40, 40),
      between(4, 9),
      between(0.5, 3),
      (from, to, off, length, width) => {
        const template = { kind, length, width };
        const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + off;
        const gap = gapToTemplate(template, from, turn, to) - to.radius;
        // The round end is drawn with straight pieces.
        fc.pre(Math.abs(gap) > 2);
        expect(coverageOf(mapOf(), templateOn(mapOf(), from, step(from, turn, 10), template))(to)).toBe(gap < 0);
        results.add(gap < 0);
      },
    );
    expect(results.size).toBe(2);
  });

  test("a circle catches a base by its edge, or a figure by its middle", () => {
    check(300, spot(900), spot(900), between(0, 6), (from, to, radius) => {
      for (const [measure, bases] of Object.entries({ edges: from.radius + to.radius, centres: 0 })) {
        const [map, beyond] = [mapOf([], { measure }), apart(from, to) - bases - radius * SQUARE];
        if (Math.abs(beyond) > 1) expect(coverageOf(map, circleOn(map, from, radius))(to)).toBe(beyond < 0);
      }
    });
  });
});

describe("pushes", () => {
  test("a base stops where moving it a pixel at a time first meets something", () => {
    const ends = new Set();
    const others = fc.array(spot(1000), { maxLength: 4 });
    check(
      150,
      wallsIn(1000, 8),
      others,
      spot(1000),
      between(0, 360),
      between(50, 500),
      (walls, bases, from, turn, length) => {
        const obstacles = [
          ...walls
            .filter((wall) => wall.stopsMoves && counts(wall, from))
            .map((wall) => ({ wall, gap: (at) => gapTo(at, wall) })),
          ...bases.map((base) => ({ base, gap: (at) => apart(at, base) - base.radius })),
        ];
        fc.pre(obstacles.every(({ gap }) => gap(from) > from.radius));
        const firstMet = (radius, far) => {
          for (let gone = 0; gone <= far; gone++) {
            const met = obstacles.find(({ gap }) => gap(step(from, turn, gone)) < radius);
            if (met) return { gone, met };
          }
          return { gone: length };
        };
        const [touch, overlap] = [firstMet(from.radius, length), firstMet(from.radius - 8, length + 60)];
        // Whether it goes past what it only brushes is tested below.
        fc.pre(!touch.met || (touch.met === overlap.met && length - touch.gone > 2));
        const slide = slideOn(mapOf(walls), from, turn, length, bases);
        expect(Math.abs(slide.length - touch.gone)).toBeLessThan(1.01);
        expect(apart(slide.to, step(from, turn, slide.length))).toBeLessThan(1e-6);
        expect([slide.hitsWall, slide.hits]).toEqual([
          Boolean(touch.met?.wall),
          touch.met?.base ? [touch.met.base] : [],
        ]);
        ends.add(Object.keys(touch.met ?? {})[0]);
      },
    );
    expect(ends.size).toBe(3);
  });

  const base = (x, y, elevation = 0) => ({ x, y, elevation, radius: 50 });
  const along = { a: { x: 0, y: 100 }, b: { x: 900, y: 100 }, stopsMoves: true, sight: "blocked" };

  test.each([
    ["along a wall that it touches", [along], [], 0, 300],
    ["past a base in the next row", [], [base(250, 150)], 0, 300],
    ["under a base on a walkway", [], [base(250, 50, 300)], 0, 300],
    ["away from a base that it overlaps", [], [base(20, 50)], 0, 300],
    ["not into a wall that it touches", [along], [], 90, 0],
    ["not further into a base that it overlaps", [], [base(80, 50)], 0, 0],
  ])("it goes %s", (_, walls, bases, turn, length) => {
    const slide = slideOn(mapOf(walls), base(50, 50), turn, 300, bases);
    expect(slide.length).toBeCloseTo(length, 5);
    expect(slide.hitsWall || slide.hits.length > 0).toBe(length === 0);
  });

  test("the edge of the map stops it with no collision", () => {
    const slide = slideOn(mapOf([], { corner: { x: 300, y: 300 } }), base(50, 50), 0, 900, []);
    expect(slide).toMatchObject({ to: { x: 250, y: 50 }, hitsWall: false, hits: [] });
  });
});

// What walls do to a straight line, worked out wall by wall.
import { DIRECTIONS, DOOR_STATES, SENSES } from "../../common/map.js";

const endsOf = ({ c }) => [
  { x: c[0], y: c[1] },
  { x: c[2], y: c[3] },
];

/** Positive when, on the screen, `point` lies to the left of someone who walks from `a` to `b`. */
const leftOf = (a, b, point) => (point.x - a.x) * (b.y - a.y) - (point.y - a.y) * (b.x - a.x);

export const along = (from, to, part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });

/** How far along the line it meets the wall, from 0 to 1, or null. A line that starts on the wall is free to leave. */
function meeting(wall, from, to) {
  const [a, b] = endsOf(wall);
  const [start, end] = [leftOf(a, b, from), leftOf(a, b, to)];
  if (start === 0 || start * end > 0 || leftOf(from, to, a) * leftOf(from, to, b) > 0) return null;
  if (wall.dir === (start > 0 ? DIRECTIONS.RIGHT : DIRECTIONS.LEFT)) return null;
  return start / (start - end);
}

function pixelsTo(wall, point) {
  const [a, b] = endsOf(wall);
  const part = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / ((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
  const nearest = along(a, b, Math.clamp(part, 0, 1));
  return Math.hypot(nearest.x - point.x, nearest.y - point.y);
}

/** The shut walls on a token's level that a line meets and that restrict `sense`, each with where it is met. */
function wallsMet(token, sense, from, to) {
  const { level } = token._source;
  return token.parent._source.walls
    .filter((wall) => wall[sense] !== SENSES.NONE && !(wall.door && wall.ds === DOOR_STATES.OPEN))
    .filter(({ levels }) => !levels?.length || levels.includes(level))
    .map((wall) => ({ wall, part: meeting(wall, from, to) }))
    .filter(({ part }) => part !== null);
}

/** How far along a line a token's centre first meets a wall, from 0 to 1, or Infinity. */
export const firstWall = (token, from, to) => Math.min(...wallsMet(token, "move", from, to).map(({ part }) => part));

function isClear(viewer, from, to) {
  const met = wallsMet(viewer, "sight", from, to);
  const blocks = ({ wall }) => {
    const isNear = pixelsTo(wall, from) < wall.threshold.sight * viewer.parent.dimensions.distancePixels;
    if (wall.sight === SENSES.PROXIMITY) return !isNear;
    if (wall.sight === SENSES.DISTANCE) return isNear || !wall.threshold.sight;
    return wall.sight === SENSES.NORMAL;
  };
  // Two limited walls that are met where they join count as one.
  const limited = new Set(met.filter(({ wall }) => wall.sight === SENSES.LIMITED).map(({ part }) => part.toFixed(6)));
  return limited.size < 2 && !met.some(blocks);
}

const SAMPLES = [
  [0, 0],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/** Whether a line from the viewer's centre reaches the token's centre, or a point a quarter of its size from it. */
export function sees(viewer, token) {
  const from = viewer.getCenterPoint(viewer._source);
  const { x, y } = token.getCenterPoint(token._source);
  const { width, height } = token.getSize(token._source);
  return SAMPLES.some(([i, j]) => isClear(viewer, from, { x: x + (i * width) / 4, y: y + (j * height) / 4 }));
}

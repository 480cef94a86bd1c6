// A token's move: planned on the mover's page as part of an update, and announced on every page after it.
import { randomID } from "../../common/objects.js";
import { v14 } from "../core/boot.js";
import { swallow } from "../core/faults.js";
import { Hooks } from "../core/hooks.js";
import { along, firstWall } from "./walls.js";

const POSITION = ["x", "y", "elevation", "width", "height", "shape", ...(v14 ? ["depth", "level"] : [])];
const BY_USER = ["dragging", "keyboard"];

const positionIn = (data) => Object.fromEntries(POSITION.filter((key) => key in data).map((key) => [key, data[key]]));
const isAt = (a, b) => POSITION.every((key) => a[key] === b[key]);
const rounded = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });

/** The rotation that faces along a step: 0 is south, and it grows clockwise. */
export const facing = (across, down) => ((Math.atan2(-across, down) * 180) / Math.PI + 360) % 360;

/** Each waypoint takes what it leaves out from the one before. */
function complete(origin, waypoints) {
  let last = origin;
  return waypoints.map(({ action = "walk", snapped = false, explicit = false, checkpoint = false, ...given }) => {
    last = { ...last, ...positionIn(given) };
    return { ...last, ...rounded(last), action, snapped, explicit, checkpoint, intermediate: false };
  });
}

/** On a grid, the spaces that lie between two waypoints. */
function between(token, from, to) {
  const { grid } = token.parent;
  if (grid.isGridless || to.action === "displace") return [];
  const steps = Math.round(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / grid.size);
  const count = grid.isSquare ? steps : grid.measurePath([from, { ...to, elevation: from.elevation }]).spaces;
  return Array.from({ length: Math.max(0, count - 1) }, (_, index) => ({
    ...to,
    ...rounded(token.getSnappedPosition(along(from, to, (index + 1) / count))),
    ...{ snapped: true, explicit: false, checkpoint: false, intermediate: true },
  }));
}

/** Where a leg ends if a wall cuts it short: in the last space before the wall, or with the centre just off it. */
function stopOf(token, from, to) {
  const wallBefore = (point) => firstWall(token, token.getCenterPoint(from), token.getCenterPoint(point));
  const part = to.action === "displace" ? Infinity : wallBefore(to);
  if (part > 1) return null;
  const short = Math.max(0, part - 2 / Math.hypot(to.x - from.x, to.y - from.y));
  const places = to.snapped ? between(token, from, to) : [{ ...to, ...rounded(along(from, to, short)) }];
  const blocked = places.findIndex((place) => wallBefore(place) <= 1);
  const last = places.at(blocked < 0 ? -1 : blocked - 1);
  return { ...(blocked === 0 || !last ? { ...to, ...from } : last), explicit: false, intermediate: false };
}

function constrain(token, origin, waypoints) {
  for (const [index, to] of waypoints.entries()) {
    const stop = stopOf(token, waypoints[index - 1] ?? origin, to);
    if (stop) return { path: [...waypoints.slice(0, index), stop], constrained: true };
  }
  return { path: waypoints, constrained: false };
}

function section(token, start, path) {
  const corners = [start, ...path];
  const { distance, cost, spaces } = token.parent.grid.measurePath(corners.map((at) => token.getCenterPoint(at)));
  const waypoints = path.flatMap((to, index) => [...between(token, corners[index], to), to]);
  return { waypoints, distance, cost, spaces };
}

/** In 13 each token's options are under its id. In 14 they are on the operation. */
function optionsFor(token, operation) {
  const own = operation.movement?.[token.id] ?? {};
  const { method = "api", constrainOptions = {}, ...given } = v14 ? operation : own;
  const autoRotate = given.autoRotate ?? (BY_USER.includes(method) && game.settings.get("core", "tokenAutoRotate"));
  const showRuler = given.showRuler ?? method === "dragging";
  return { waypoints: own.waypoints, chain: own.chain ?? [], method, constrainOptions, autoRotate, showRuler };
}

/** Turns the position in `changes` into a move, which walls may shorten and a system may refuse. */
export async function planMovement(token, changes, operation) {
  const origin = positionIn(token._source);
  const { waypoints = [changes], ...options } = optionsFor(token, operation);
  const asked = complete(origin, waypoints);
  // What isn't a number is left for validation to refuse.
  if (asked.some(({ x, y }) => !Number.isFinite(x + y))) return;
  for (const key of POSITION) delete changes[key];

  const isFree = !token.object || options.constrainOptions.ignoreWalls;
  const { path: whole, constrained } = isFree ? { path: asked, constrained: false } : constrain(token, origin, asked);
  const path = whole.filter((to, index) => !isAt(whole[index - 1] ?? origin, to));
  if (!path.length) return;
  const pending = path.splice(path.findIndex(({ checkpoint }) => checkpoint) + 1 || path.length);
  const destination = positionIn(path.at(-1));
  const sections = { passed: section(token, origin, path), pending: section(token, destination, pending) };
  const movement = { id: randomID(), origin, destination, ...sections, constrained, ...options };
  if ((await token._preUpdateMovement(movement, operation)) === false) return;
  if (!operation.noHook && !Hooks.call("preMoveToken", token, movement, operation)) return;

  Object.assign(changes, destination);
  const from = path.at(-2) ?? origin;
  const [across, down] = [destination.x - from.x, destination.y - from.y];
  if (movement.autoRotate && !token.lockRotation && (across || down)) changes.rotation ??= facing(across, down);
  operation._movement = { ...operation._movement, [token.id]: movement };
}

function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const latest = new WeakMap();

export function announceMovement(token, operation, userId) {
  const movement = frozen(operation._movement?.[token.id]);
  if (!movement) return;
  const user = game.users.get(userId);
  if (user.isSelf) latest.set(token, movement);
  swallow("Token#_onUpdateMovement", () => token._onUpdateMovement(movement, operation, user));
  Hooks.callAll("moveToken", token, movement, operation, user);
}

/** Makes one update for each checkpoint, and says whether the token reached the end. */
export async function move(token, waypoints, options, chain = []) {
  latest.delete(token);
  await token.update({}, { ...options, movement: { [token.id]: { ...options, waypoints, chain } } });
  const movement = latest.get(token);
  const rest = movement?.pending.waypoints.filter(({ intermediate }) => !intermediate) ?? [];
  const arrived = rest.length ? await move(token, rest, options, [...chain, movement.id]) : Boolean(movement);
  return arrived && !movement.constrained;
}

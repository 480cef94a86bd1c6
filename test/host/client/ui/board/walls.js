import { DIRECTIONS, DOOR_STATES, DOOR_TYPES, SENSES } from "../../../common/map.js";
import { inBackground } from "../../documents/operations.js";
import { h, icon } from "../dom.js";
import { placed } from "./view.js";

const isKnownDoor = ({ door }) => door === DOOR_TYPES.DOOR || (door === DOOR_TYPES.SECRET && game.user.isGM);
const middleOf = ({ c }) => ({ x: (c[0] + c[2]) / 2, y: (c[1] + c[3]) / 2 });

function kindOf(wall) {
  if (isKnownDoor(wall)) return wall.door === DOOR_TYPES.SECRET ? "secret" : "door";
  if (wall.sight === SENSES.NONE) return "invisible";
  if (wall.sight === SENSES.LIMITED) return "terrain";
  if (wall.sight > SENSES.NORMAL) return "window";
  return wall.move === SENSES.NONE ? "ethereal" : "solid";
}

/** A short stroke from the middle of a one-way wall, on the side that it blocks from. */
function sideMark(wall, size) {
  const { c, dir } = wall;
  const length = Math.hypot(c[2] - c[0], c[3] - c[1]);
  if (dir === DIRECTIONS.BOTH || !length) return "";
  const reach = ((dir === DIRECTIONS.LEFT ? 1 : -1) * size) / 4 / length;
  const { x, y } = middleOf(wall);
  return `M${x},${y}l${(c[3] - c[1]) * reach},${(c[0] - c[2]) * reach}`;
}

export function drawWall(wall) {
  const { c, door, ds } = wall;
  const d = `M${c[0]},${c[1]}L${c[2]},${c[3]}${sideMark(wall, canvas.grid.size)}`;
  const attributes = { class: [kindOf(wall), door && ds === DOOR_STATES.OPEN && "open"], "data-wall-id": wall.id };
  return h("g.wall", attributes, h("path.edge", { d }), h("path.line", { d }));
}

function workDoor(wall) {
  if (wall.ds === DOOR_STATES.LOCKED || !game.user.can("WALL_DOORS")) return;
  inBackground("a door", () =>
    wall.update({ ds: wall.ds === DOOR_STATES.OPEN ? DOOR_STATES.CLOSED : DOOR_STATES.OPEN }),
  );
}

function workLock(wall) {
  if (!game.user.isGM || wall.ds === DOOR_STATES.OPEN) return;
  const ds = wall.ds === DOOR_STATES.LOCKED ? DOOR_STATES.CLOSED : DOOR_STATES.LOCKED;
  inBackground("a lock", () => wall.update({ ds }));
}

/** A click opens or closes a door, and a GM's right click locks it. To a player, a locked door looks shut. */
export function drawDoor(wall) {
  if (!isKnownDoor(wall)) return null;
  const shut =
    wall.ds === DOOR_STATES.LOCKED && game.user.isGM ? ["Locked door", "lock"] : ["Shut door", "door-closed"];
  const [label, glyph] = wall.ds === DOOR_STATES.OPEN ? ["Open door", "door-open"] : shut;
  const attributes = { type: "button", style: placed(middleOf(wall)), "aria-label": label, "data-door-id": wall.id };
  const gestures = { onclick: () => workDoor(wall), oncontextmenu: () => workLock(wall) };
  return h("button.door-control", { ...attributes, ...gestures }, icon(glyph));
}

// The ways in which a user moves and turns tokens.
import { inBackground } from "../../documents/operations.js";
import { facing } from "../../documents/movement.js";

/** A GM's Unconstrained Movement control. */
export const movementControls = { unconstrained: false };

const userOptions = (method) => ({ method, constrainOptions: { ignoreWalls: movementControls.unconstrained } });

/** `points` are top left corners. A drag takes control of the token first. */
export async function dragToken(token, points) {
  if (!token.visible || !token.control({ releaseOthers: !token.controlled })) {
    throw new Error(`${game.user.name} can't drag ${token.name}`);
  }
  const { document } = token;
  const isSnapped = ({ x, y }) => {
    const space = document.getSnappedPosition({ x, y });
    return !canvas.grid.isGridless && space.x === x && space.y === y;
  };
  const waypoints = points.map((point) => ({ ...point, snapped: isSnapped(point), explicit: true }));
  await document.move(waypoints, userOptions("dragging"));
}

function withControlled(action) {
  for (const { document } of canvas.tokens?.controlled ?? []) inBackground("a key", () => action(document));
}

export const turnBy = (degrees) =>
  withControlled((token) => token.update({ rotation: token._source.rotation + degrees }));

/** An arrow steps one space. With Shift it turns the token that way. */
export function arrow(across, down, { shiftKey }) {
  if (shiftKey) return withControlled((token) => token.update({ rotation: facing(across, down) }));
  return withControlled((token) => {
    const { size, isGridless, isHexagonal } = canvas.grid;
    // Between two hexes, the step leans to the right or down going one way, and back again going the other.
    const lean = isHexagonal ? (across + down) * 2 : 0;
    const to = { x: token._source.x + across * size + lean, y: token._source.y + down * size + lean };
    const { x, y } = token.getSnappedPosition(to);
    return token.move({ x, y, snapped: !isGridless }, userOptions("keyboard"));
  });
}

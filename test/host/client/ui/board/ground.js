import { stridesOf } from "../../documents/grid.js";
import { h } from "../dom.js";
import { backgroundOf, placed } from "./view.js";

function outline(grid, space) {
  const { x, y } = grid.getCenterPoint(space);
  const sides = grid.isSquare ? 4 : 6;
  const radius = grid.size / 2 / Math.cos(Math.PI / sides);
  const first = grid.sizeX > grid.sizeY ? 0 : Math.PI / sides;
  const corners = Array.from({ length: sides }, (_, index) => first + (2 * Math.PI * index) / sides);
  return `M${corners.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]).join("L")}Z`;
}

/** Every grid repeats after two rows and two columns. */
function drawGrid({ grid, dimensions: { width, height } }) {
  const [across, down] = stridesOf(grid);
  const spaces = [-1, 0, 1, 2].flatMap((i) => [-1, 0, 1, 2].map((j) => outline(grid, { i, j })));
  const lines = h("path", { d: spaces.join(""), fill: "none", stroke: grid.color, "stroke-opacity": grid.alpha });
  return h(
    "svg.grid",
    { viewBox: `0 0 ${width} ${height}`, style: `stroke-width: calc(1px / var(--scale))` },
    h("pattern", { id: "board-grid", width: 2 * across, height: 2 * down, patternUnits: "userSpaceOnUse" }, lines),
    h("rect", { width, height, fill: "url(#board-grid)" }),
  );
}

/** The picture, or with none a plain floor, and the grid over it. */
export function drawGround(scene) {
  const { src, color } = backgroundOf(scene);
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const style = `${placed({ x, y, width, height })}; background: ${color}`;
  return [
    src ? h("img.background", { src, alt: "", draggable: "false", style }) : h("div.floor"),
    !scene.grid.isGridless && drawGrid(scene),
  ];
}

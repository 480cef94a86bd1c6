// Templates and regions. A template is drawn as the region shape that covers the same ground.
import { generation } from "../../core/boot.js";
import { REGION_VISIBILITY } from "../../../common/map.js";
import { sizeOn } from "../../documents/grid.js";
import { h } from "../dom.js";

const radians = (degrees) => (degrees * Math.PI) / 180;
const oval = (across, down) => `M${across},0A${across},${down} 0 1 1 ${-across},0A${across},${down} 0 1 1 ${across},0Z`;
const box = (left, top, width, height) => `M${left},${top}h${width}v${height}h${-width}Z`;

function cone({ radius, angle, curvature }) {
  if (angle >= 360) return oval(radius, radius);
  const half = radians(angle / 2);
  if (curvature === "flat") return `M0,0L${radius},${-radius * Math.tan(half)}V${radius * Math.tan(half)}Z`;
  const [x, y] = [radius * Math.cos(half), radius * Math.sin(half)];
  return `M0,0L${x},${-y}A${radius},${radius} 0 ${angle > 180 ? 1 : 0} 1 ${x},${y}Z`;
}

function emanation({ base, radius }) {
  const { width, height } = sizeOn(canvas.grid, base.width, base.height);
  const round = radius + (base.shape < CONST.TOKEN_SHAPES.RECTANGLE_1 ? Math.min(width, height) / 2 : 0);
  const [across, down] = [width, height].map((side) => side + 2 * (radius - round));
  const corner = (i, j) => `a${round},${round} 0 0 1 ${i * round},${j * round}`;
  const sides = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`;
  return `M${base.x - radius + round},${base.y - radius}${sides}Z`;
}

/** Each shape's outline about its own `x` and `y`, before it is turned. */
const OUTLINES = {
  circle: ({ radius }) => oval(radius, radius),
  ellipse: ({ radiusX, radiusY }) => oval(radiusX, radiusY),
  rectangle: ({ width, height, anchorX = 0, anchorY = 0 }) => box(-anchorX * width, -anchorY * height, width, height),
  line: ({ length, width }) => box(0, -width / 2, length, width),
  polygon: ({ points }) => `M${points.join(" ")}Z`,
  cone,
  emanation,
};

function drawShape(shape, attributes) {
  const { type, x = 0, y = 0, rotation = 0 } = shape;
  // In 13 a rectangle turns about its middle.
  const pivot = type === "rectangle" && generation < 14 ? `${shape.width / 2} ${shape.height / 2}` : "";
  const transform = `translate(${x} ${y}) rotate(${rotation} ${pivot})`;
  return h("path", { d: OUTLINES[type](shape), transform, ...attributes });
}

function shapeOf({ t, x, y, distance, direction: rotation, angle, width }) {
  const { distancePixels } = canvas.dimensions;
  const length = distance * distancePixels;
  if (t === "ray") return { type: "line", x, y, rotation, length, width: width * distancePixels };
  if (t !== "rect") return { type: t, x, y, rotation, radius: length, angle };
  // A rectangle's distance and direction are those of its diagonal.
  const [across, down] = [length * Math.cos(radians(rotation)), length * Math.sin(radians(rotation))];
  return { type: "rectangle", x, y, width: across, height: down };
}

export function drawTemplate(template) {
  if (template.hidden && !template.isOwner) return null;
  const attributes = { class: template.hidden && "concealed", color: template.fillColor };
  return h("g.area", { ...attributes, "data-template-id": template.id }, drawShape(shapeOf(template)));
}

function isShown(region, onLayer) {
  const { ALWAYS, GAMEMASTER, OBSERVER } = REGION_VISIBILITY[generation];
  if (game.user.isGM) return onLayer || [ALWAYS, GAMEMASTER, OBSERVER].includes(region.visibility);
  if (region.hidden) return false;
  return (
    region.visibility === ALWAYS || (region.visibility === OBSERVER && region.testUserPermission(game.user, "OBSERVER"))
  );
}

/** `onLayer` says that the GM has the region tool in hand, which shows every region. */
export function drawRegion(region, onLayer) {
  if (!isShown(region, onLayer)) return null;
  const { shapes, color, hidden, id } = region;
  const cutOut = (shape) =>
    drawShape(shape, { style: `fill: ${shape.hole ? "#000" : "#fff"}; fill-opacity: 1; stroke: none` });
  const hasHoles = shapes.some(({ hole }) => hole);
  const mask = hasHoles ? `url(#holes-${id})` : null;
  return h(
    "g.area",
    { class: hidden && "concealed", color, "data-region-id": id },
    hasHoles && h("mask", { id: `holes-${id}` }, shapes.map(cutOut)),
    h(
      "g",
      { mask },
      shapes.map((shape) => drawShape(shape)),
    ),
  );
}

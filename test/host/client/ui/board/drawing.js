// What the GM's pointer does with the wall, template or region tool in hand.
import { DOOR_TYPES, REGION_VISIBILITY, SENSES } from "../../../common/map.js";
import { generation, v14 } from "../../core/boot.js";
import { inBackground } from "../../documents/operations.js";
import { h } from "../dom.js";
import { drawRegion, drawTemplate } from "./areas.js";
import { select } from "./editor.js";
import { follow, pointAt } from "./view.js";
import { drawWall } from "./walls.js";

const polar = (a, b) => ({
  length: Math.round(Math.hypot(b.x - a.x, b.y - a.y)),
  rotation: Math.round((Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI),
});
const senses = (sense) => ({ sight: sense, light: sense, sound: sense });
const shifted = (list, by) => list.map((value, index) => value + (index % 2 ? by.y : by.x));

const wall = (data) => (a, b) => ({ c: [a.x, a.y, b.x, b.y], ...data });

const template = (t) => (a, b) => {
  const { length, rotation } = polar(a, b);
  const { distancePixels, distance: width } = canvas.dimensions;
  return {
    t,
    ...a,
    distance: length / distancePixels,
    direction: rotation,
    angle: 60,
    width,
    fillColor: game.user.color,
  };
};

const region = (type) => (a, b) => {
  const { length, rotation } = polar(a, b);
  const [across, down] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
  const shape = {
    circle: { ...a, radius: length },
    ellipse: { ...a, radiusX: across, radiusY: down },
    rectangle: { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: across, height: down },
    cone: { ...a, radius: length, angle: 60, rotation },
    line: { ...a, length, width: canvas.grid.size, rotation },
  }[type];
  const visibility = REGION_VISIBILITY[generation].ALWAYS;
  return { name: "Region", color: game.user.color, visibility, shapes: [{ type, ...shape }] };
};

function shiftShape(shape, by) {
  if (shape.points) return { ...shape, points: shifted(shape.points, by) };
  if (shape.base) return { ...shape, base: shiftShape(shape.base, by) };
  return { ...shape, x: shape.x + by.x, y: shape.y + by.y };
}

/** A wall that is held near an end moves only that end. */
function shiftWall({ c }, by, held) {
  const end = [0, 2].find((index) => Math.hypot(c[index] - held.x, c[index + 1] - held.y) < canvas.grid.size / 4);
  return { c: end === undefined ? shifted(c, by) : c.toSpliced(end, 2, held.x + by.x, held.y + by.y) };
}

/** For each kind of document: the data that a drag from one point to another makes, and how a drag changes it. */
export const DRAWN = {
  Wall: {
    marker: "wallId",
    draw: drawWall,
    shift: shiftWall,
    kinds: {
      Wall: wall({}),
      Door: wall({ door: DOOR_TYPES.DOOR }),
      "Secret door": wall({ door: DOOR_TYPES.SECRET }),
      Terrain: wall(senses(SENSES.LIMITED)),
      Invisible: wall(senses(SENSES.NONE)),
      Ethereal: wall({ move: SENSES.NONE }),
    },
  },
  MeasuredTemplate: {
    marker: "templateId",
    draw: drawTemplate,
    shift: ({ x, y }, by) => ({ x: x + by.x, y: y + by.y }),
    kinds: { Circle: template("circle"), Cone: template("cone"), Ray: template("ray"), Rectangle: template("rect") },
  },
  Region: {
    marker: "regionId",
    draw: (document) => drawRegion(document, true),
    shift: ({ shapes }, by) => ({ shapes: shapes.map((shape) => shiftShape(shape, by)) }),
    kinds: {
      Circle: region("circle"),
      Ellipse: region("ellipse"),
      Rectangle: region("rectangle"),
      ...(v14 && { Cone: region("cone"), Line: region("line") }),
    },
  },
};

/** Holds the drawing of what is being dragged. */
export const preview = h("g.preview");

/** Points snap to quarters of a space, unless Shift is held. */
function snappedAt(event) {
  const step = event.shiftKey ? 1 : canvas.grid.size / 4;
  const { x, y } = pointAt(event);
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

/** A click selects. A drag moves what is selected, and anywhere else draws a new one. */
export function useTool(start, { name, kind }) {
  const { marker, draw, shift, kinds } = DRAWN[name];
  const element = start.target.closest(".wall, .area");
  const found = canvas.scene.getEmbeddedDocument(name, element?.dataset[marker]) ?? null;
  const moved = found && element.classList.contains("selected") ? found : null;
  const [cls, parent, from] = [getDocumentClass(name), canvas.scene, snappedAt(start)];
  const dataAt = (event) => {
    const to = snappedAt(event);
    if (to.x === from.x && to.y === from.y) return null;
    return moved ? shift(moved._source, { x: to.x - from.x, y: to.y - from.y }, from) : kinds[kind](from, to);
  };
  const move = (event) => {
    const data = dataAt(event);
    preview.replaceChildren(data ? draw(new cls({ ...moved?.toObject(), ...data }, { parent })) : "");
  };
  const end = (event) => {
    const data = dataAt(event);
    preview.replaceChildren();
    if (data) inBackground(`drawing a ${name}`, () => (moved ? moved.update(data) : cls.create(data, { parent })));
  };
  follow(start, { move, end, click: () => select(found) });
}

import * as map from "../../common/map.js";
import { boot, generation, v14 } from "../core/boot.js";
import * as f from "../data/fields.js";
import { author, filed, flag, group, id, image, name, number, ownership, text } from "./field-kinds.js";

/** Degrees, brought within one turn. */
class AngleField extends f.NumberField {
  _cleanType(value) {
    return value >= 0 && value < 360 ? value : ((value % 360) + 360) % 360;
  }
}

const angle = () => new AngleField({ required: true, nullable: false, initial: 0 });
const pixel = (initial) => number(initial, { integer: true });
const length = () => number(undefined, { min: 0 });
const oneOf = (table, initial) => number(initial, { choices: Object.values(table) });
const colour = (initial) => new f.ColorField({ initial });
const heights = (bottom, top) =>
  group({ bottom: number(bottom, { nullable: true }), top: number(top, { nullable: true }) });
const onLevels = () => (v14 ? { levels: new f.SetField(id()) } : {});

const point = () => ({ x: number(undefined), y: number(undefined) });
const SHAPES = {
  circle: () => ({ ...point(), radius: length() }),
  ellipse: () => ({ ...point(), radiusX: length(), radiusY: length(), rotation: angle() }),
  polygon: () => ({ points: new f.ArrayField(number(undefined), { min: 4, validate: (all) => all.length % 2 === 0 }) }),
  rectangle: () => ({
    ...point(),
    width: length(),
    height: length(),
    rotation: angle(),
    ...(v14 && { anchorX: number(0), anchorY: number(0) }),
  }),
  ...(v14 && {
    cone: () => ({
      ...point(),
      radius: length(),
      angle: number(undefined, { min: 0, max: 360 }),
      rotation: angle(),
      curvature: text("round", { choices: ["round", "flat"] }),
    }),
    line: () => ({ ...point(), length: length(), width: length(), rotation: angle() }),
    emanation: () => ({
      radius: length(),
      base: group({
        type: text(undefined, { choices: ["token"] }),
        ...point(),
        width: length(),
        height: length(),
        shape: number(0),
      }),
    }),
  }),
};

/** One of a region's shapes, whose fields depend on its `type`. */
class ShapeField extends f.ObjectField {
  #kinds = new Map(
    Object.entries(SHAPES).map(([type, fields]) => [type, group({ type: text(type), hole: flag(), ...fields() })]),
  );

  _cleanType(value, options) {
    return this.#kinds.get(value.type)?.clean(value, options) ?? value;
  }
  _validateType(value, options) {
    if (!this.#kinds.has(value.type)) throw new Error(`${value.type} is not a kind of shape`);
    return this.#kinds.get(value.type).validate(value, options);
  }
}

/** What a token shares with an actor's prototype. */
export const tokenLooks = () => ({
  name: text(""),
  displayName: number(0),
  displayBars: number(0),
  actorLink: flag(),
  disposition: number(-1),
  width: number(1),
  height: number(1),
  ...(v14 && { depth: number(1, { min: 0 }) }),
  rotation: angle(),
  lockRotation: flag(),
  texture: group({ src: image("icons/svg/mystery-man.svg") }),
  sight: group({ enabled: flag(), range: number(0, { nullable: true }), angle: number(360, { min: 0, max: 360 }) }),
  bar1: group({ attribute: text(boot.system.primaryTokenAttribute ?? null, { nullable: true }) }),
  bar2: group({ attribute: text(boot.system.secondaryTokenAttribute ?? null, { nullable: true }) }),
  flags: new f.ObjectField(),
});

export const SCENE_FIELDS = {
  Scene: () => ({
    name: name(),
    navName: text(""),
    navigation: flag(true),
    active: flag(),
    thumb: image(null),
    width: pixel(4000),
    height: pixel(3000),
    padding: number(0.25, { min: 0, max: 0.5 }),
    initial: group({ x: pixel(null), y: pixel(null), scale: number(null) }),
    ...(v14 ? { initialLevel: id() } : { background: group({ src: image(null) }), backgroundColor: colour("#999999") }),
    tokenVision: flag(true),
    environment: group({ globalLight: group({ enabled: flag() }) }),
    grid: group({
      type: number(boot.system.grid?.type ?? 1, { choices: [0, 1, 2, 3, 4, 5] }),
      size: number(100, { integer: true, min: 20 }),
      distance: number(boot.system.grid?.distance ?? 1, { positive: true }),
      units: text(boot.system.grid?.units ?? ""),
      color: colour("#000000"),
      alpha: number(0.2, { min: 0, max: 1 }),
    }),
    ...filed(),
  }),
  Level: () => ({
    name: name(),
    elevation: heights(0, 20),
    background: group({ src: image(null), color: colour("#999999") }),
    sort: number(0),
  }),
  Token: () => ({
    ...tokenLooks(),
    actorId: id(),
    delta: new f.ObjectField({ nullable: v14 }),
    x: pixel(0),
    y: pixel(0),
    elevation: number(0),
    shape: number(4),
    ...(v14 && { level: id({ initial: map.DEFAULT_LEVEL }) }),
    hidden: flag(),
  }),
  Wall: () => ({
    c: new f.ArrayField(pixel(undefined), { min: 4, max: 4 }),
    move: oneOf([map.SENSES.NONE, map.SENSES.NORMAL], map.SENSES.NORMAL),
    sight: oneOf(map.SENSES, map.SENSES.NORMAL),
    light: oneOf(map.SENSES, map.SENSES.NORMAL),
    sound: oneOf(map.SENSES, map.SENSES.NORMAL),
    dir: oneOf(map.DIRECTIONS, map.DIRECTIONS.BOTH),
    door: oneOf(map.DOOR_TYPES, map.DOOR_TYPES.NONE),
    ds: oneOf(map.DOOR_STATES, map.DOOR_STATES.CLOSED),
    threshold: group({ light: number(null), sight: number(null), sound: number(null), attenuation: flag() }),
    ...onLevels(),
  }),
  MeasuredTemplate: () => ({
    author: author(),
    t: text("circle", { choices: Object.values(map.TEMPLATE_TYPES) }),
    x: pixel(0),
    y: pixel(0),
    elevation: number(0),
    distance: number(0, { min: 0 }),
    direction: angle(),
    angle: number(0, { min: 0, max: 360 }),
    width: number(0, { min: 0 }),
    borderColor: colour("#000000"),
    fillColor: colour("#ff0000"),
    hidden: flag(),
  }),
  Region: () => ({
    name: name(),
    color: colour("#ff0000"),
    shapes: new f.ArrayField(new ShapeField()),
    elevation: heights(null, null),
    visibility: oneOf(map.REGION_VISIBILITY[generation], map.REGION_VISIBILITY[generation].LAYER),
    locked: flag(),
    ...onLevels(),
    ...(v14 && {
      hidden: flag(),
      displayMeasurements: flag(),
      restriction: group({ enabled: flag(), type: text("move") }),
      attachment: group({ token: id() }),
      ownership: ownership(),
    }),
  }),
};

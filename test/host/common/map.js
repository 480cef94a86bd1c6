// The numbers that a scene's documents store.
export const SENSES = { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 };
export const DIRECTIONS = { BOTH: 0, LEFT: 1, RIGHT: 2 };
export const DOOR_TYPES = { NONE: 0, DOOR: 1, SECRET: 2 };
export const DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 };
export const TEMPLATE_TYPES = { CIRCLE: "circle", CONE: "cone", RECTANGLE: "rect", RAY: "ray" };
export const REGION_VISIBILITY = {
  13: { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 },
  14: { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2, OBSERVER: 3, LAYER_UNLOCKED: 4 },
};

/** In 14, the level that a scene has when nobody made one. */
export const DEFAULT_LEVEL = "defaultLevel0000";

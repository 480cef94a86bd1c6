import { existsIn, OWNERSHIP, PERMISSIONS, ROLES } from "../../common/constants.js";
import * as map from "../../common/map.js";
import { generation, v14 } from "./boot.js";
import { defineDeprecated, strict } from "./strict.js";

const ROLL_MODES = { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };
const EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };

const constants = {
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  SORT_INTEGER_DENSITY: 100000,
  USER_ROLES: ROLES,
  USER_PERMISSIONS: Object.fromEntries(
    Object.entries(PERMISSIONS)
      .filter(([id]) => existsIn(generation, id))
      .map(([id, defaultRole]) => [id, { defaultRole }]),
  ),
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  GRID_DIAGONALS: {
    EQUIDISTANT: 0,
    EXACT: 1,
    APPROXIMATE: 2,
    RECTILINEAR: 3,
    ALTERNATING_1: 4,
    ALTERNATING_2: 5,
    ILLEGAL: 6,
  },
  TOKEN_SHAPES: { ELLIPSE_1: 0, ELLIPSE_2: 1, TRAPEZOID_1: 2, TRAPEZOID_2: 3, RECTANGLE_1: 4, RECTANGLE_2: 5 },
  WALL_DOOR_TYPES: map.DOOR_TYPES,
  WALL_DOOR_STATES: map.DOOR_STATES,
  WALL_MOVEMENT_TYPES: { NONE: map.SENSES.NONE, NORMAL: map.SENSES.NORMAL },
  [v14 ? "EDGE_SENSE_TYPES" : "WALL_SENSE_TYPES"]: map.SENSES,
  [v14 ? "EDGE_DIRECTIONS" : "WALL_DIRECTIONS"]: map.DIRECTIONS,
  REGION_VISIBILITY: strict("CONST.REGION_VISIBILITY", map.REGION_VISIBILITY[generation]),
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
};

if (v14) {
  constants.ACTIVE_EFFECT_SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };
  defineDeprecated(constants, "DICE_ROLL_MODES", "CONST.DICE_ROLL_MODES", "message modes", () => ROLL_MODES);
  defineDeprecated(constants, "ACTIVE_EFFECT_MODES", "CONST.ACTIVE_EFFECT_MODES", "change types", () => EFFECT_MODES);
  defineDeprecated(constants, "WALL_SENSE_TYPES", "CONST.WALL_SENSE_TYPES", "EDGE_SENSE_TYPES", () => map.SENSES);
  defineDeprecated(constants, "WALL_DIRECTIONS", "CONST.WALL_DIRECTIONS", "EDGE_DIRECTIONS", () => map.DIRECTIONS);
} else {
  Object.assign(constants, { DICE_ROLL_MODES: ROLL_MODES, ACTIVE_EFFECT_MODES: EFFECT_MODES });
  constants.MEASURED_TEMPLATE_TYPES = map.TEMPLATE_TYPES;
}

export const CONST = strict("CONST", constants);

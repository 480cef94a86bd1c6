import type { TftRules } from "../../rules/tft";
import type { Screens } from "../windows";
import { attackSheet } from "./items";
import { encounter } from "./encounter";
import { prompts } from "./prompts/rolls";
import { sheet } from "./sheet";

export const screens: Screens<TftRules> = {
  partials: ["tft/face", "tft/hand", "tft/modes", "tft/gear"],
  sheet,
  items: {
    attack: attackSheet,
    defence: { use: ({ id }) => ({ action: "plan", input: { defence: id } }) },
    weapon: { use: ({ id }) => ({ action: "strike", input: { weapon: id } }) },
    boost: { use: ({ id }) => ({ action: "boost", input: { item: id } }) },
  },
  actions: prompts,
  stages: prompts,
  encounter,
};

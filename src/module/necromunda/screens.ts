import type { NecromundaRules } from "../../rules/necromunda";
import type { Screens } from "../windows";
import { combatPrompts } from "./prompts/combat";
import { encounter } from "./encounter";
import { items } from "./items";
import { psychicPrompts } from "./prompts/manifest";
import { sheet } from "./sheet";
import { tablePrompts } from "./prompts/reports";

export const screens: Screens<NecromundaRules> = {
  partials: ["necromunda/turn", "necromunda/sighting", "necromunda/perils"],
  sheet,
  items,
  actions: { ...psychicPrompts, ...combatPrompts, ...tablePrompts },
  stages: { ...psychicPrompts, ...combatPrompts, ...tablePrompts },
  encounter,
};

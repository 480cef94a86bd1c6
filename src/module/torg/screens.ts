import type { TorgRules } from "../../rules/torg";
import type { Screens } from "../windows";
import { encounter } from "./encounter";
import { builder } from "./items";
import { prompts } from "./prompts/character";
import { usePrompt } from "./prompts/use";
import { sheet } from "./sheet";

const PARTIALS = ["catalog", "option", "stepper", "suggest", "base", "ledger", "doings", "traces", "write-up-card"];

export const screens: Screens<TorgRules> = {
  partials: PARTIALS.map((name) => `torg/${name}`),
  sheet,
  items: { power: builder },
  actions: { ...prompts, use: usePrompt },
  stages: { ...prompts, use: usePrompt },
  encounter,
};

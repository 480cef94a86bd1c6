import type { TorgRules } from "../../rules/torg";
import type { Screens } from "../windows";
import { builder } from "./builder";
import { encounter } from "./encounter";
import { prompts } from "./prompts";
import { sheet } from "./sheet";
import { usePrompt } from "./use-prompt";

const PARTIALS = ["catalog", "option", "stepper", "suggest", "base", "ledger", "doings", "traces", "write-up-card"];

export const screens: Screens<TorgRules> = {
  partials: PARTIALS.map((name) => `torg/${name}`),
  sheet,
  items: { power: builder },
  actions: { ...prompts, use: usePrompt },
  stages: { ...prompts, use: usePrompt },
  encounter,
};

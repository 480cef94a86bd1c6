import { anyRuleSet } from "./core/define";
import type { RuleSet } from "./core/rule-set";
import { necromunda } from "./necromunda";
import { netepic } from "./netepic";
import { sw } from "./sw";
import { tft } from "./tft";
import { torg } from "./torg";

export const ruleSets: readonly RuleSet[] = [torg, tft, sw, necromunda, netepic].map(anyRuleSet);

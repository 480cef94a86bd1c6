import { anyRuleSet } from "./core/define";
import type { RuleSet } from "./core/rule-set";
import * as list from "./list";

export const ruleSets: readonly RuleSet[] = Object.values(list).map(anyRuleSet);

import { equal, FORMAT, type Plain, type RuleSet } from "../../rules/core";
import { asSettings, converted, migrationsFrom } from "../../rules/migration/convert";
import { t } from "../i18n/localize";
import { setting } from "../platform/settings";
import { allRules } from "../world/registry";
import { houseRule, houseRules } from "../world/settings";
import { attempt, type Conversion } from "./conversions";

function stored<T>(key: string, initial: T) {
  const found = setting(key, { scope: "world", initial });
  found.register();
  return found;
}

function formerValues(rules: RuleSet, format: number): Plain {
  const former = migrationsFrom(format).flatMap(({ formerSettings }) =>
    Object.entries(formerSettings?.[rules.id] ?? {}),
  );
  return Object.fromEntries(former.map(([key, initial]) => [key, stored(`${rules.id}-${key}`, initial).get()]));
}

/** Settings are written one by one and have no format, so the new values are first stored together, with theirs. */
async function upgradeHouseRules(rules: RuleSet, worldFormat: number): Promise<boolean> {
  const draft = stored(`upgraded-${rules.id}`, { format: 0, values: {} });
  const { format, values } =
    draft.get().format > worldFormat
      ? draft.get()
      : { format: worldFormat, values: { ...houseRules(rules), ...formerValues(rules, worldFormat) } };
  const next = attempt(() => converted(asSettings(rules), values, format));
  if (!next) return false;
  const changed = Object.entries(houseRules(rules)).filter(([key, now]) => key in next && !equal(now, next[key]));
  if (changed.length) await draft.set({ format: FORMAT, values: next });
  for (const [key] of changed) await houseRule(rules, key).set(next[key]);
  return true;
}

export const settingConversions = (worldFormat: number): Conversion[] =>
  allRules().map((rules) => ({
    name: t("migration.settings", { rules: t(`${rules.id}.name`) }),
    run: () => upgradeHouseRules(rules, worldFormat),
  }));

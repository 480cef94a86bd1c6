import { asStored, type OpenWait, type RuleSet } from "../core";
import { migrationsFrom } from "./convert";

/** A copy of what a card waits for, in today's format. */
export async function upgradeWait(rules: RuleSet, stored: OpenWait, format: number): Promise<OpenWait> {
  const own = (await rules.waitMigrations?.())?.migrations;
  const wait = asStored(stored);
  migrationsFrom(format).forEach((migration, at) => {
    migration.wait?.(wait);
    own?.[format + at]?.(wait);
  });
  return wait;
}

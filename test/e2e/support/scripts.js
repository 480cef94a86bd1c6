import { valueAt } from "../../../src/rules/core";
import { ruleSets } from "../../../src/rules/rule-sets";
import { FULL } from "./table.js";

/** Each rule set's script, with its rules beside it. RULE_SET=ID keeps one. */
export const scripts = await Promise.all(
  ruleSets
    .filter(({ id }) => !process.env.RULE_SET || process.env.RULE_SET.split(",").includes(id))
    .map(async (rules) => ({ ...(await import(`../${rules.id}/script.js`)).default, rules })),
);

/** For a slow test of what all rule sets share: these rule sets' scripts, or in the full run all. */
export const scriptsOf = (...ids) => scripts.filter(({ id }) => FULL || process.env.RULE_SET || ids.includes(id));

/** Makes a script's two psychics, for the two players unless `hero` or `rival` says otherwise. */
export async function castOf(table, script, { hero = {}, rival = {}, prepare = true } = {}) {
  const cast = {
    hero: await table.actor({ ...script.hero, owner: "one", ...hero }),
    rival: await table.actor({ ...script.rival, owner: "two", ...rival }),
  };
  if (prepare) await script.prepare?.(table, cast);
  return cast;
}

/** A new value for a script's `stat`: one more or, if it is a full pool, one less. */
export function anotherStat({ stat }, state) {
  const value = valueAt(state, stat);
  return stat.endsWith(".value") && value === valueAt(state, stat.replace(/value$/, "max")) ? value - 1 : value + 1;
}

import { allStatusesOf, DEFEATED, idFrom, isDefeated, type RuleSet } from "../../rules/core";
import { asset } from "../platform/system";
import { stateOf } from "./figures";
import { allRules, rulesFor } from "./registry";

type Named = { id: string };

/** Foundry's id for a status. Defeated keeps Foundry's own, which the tracker and modules know. */
export const statusId = (rules: Named, status: string): string =>
  status === DEFEATED ? CONFIG.specialStatusEffects.DEFEATED : `${rules.id}-${status}`;

export const statusIcon = (rules: Named, status: string): string =>
  asset(status === DEFEATED ? "defeated.svg" : `${rules.id}/status/${status}.svg`);

/** The language key of its name. */
export const statusName = (rules: Named, status: string): string =>
  status === DEFEATED ? "status.defeated" : `${rules.id}.status.${status}`;

const statusesIn = (rules: RuleSet) => [...rules.statuses, DEFEATED];

/** The rule set's status that one of Foundry's ids stands for. */
export const statusNamed = (rules: RuleSet, id: string): string | undefined =>
  statusesIn(rules).find((status) => statusId(rules, status) === id);

/** The id of the effect that shows a status. Since it is fixed, two tabs can't make one icon twice. */
export const iconId = idFrom;

const iconIds = new Set<string>();

/** Whether an effect only shows the rules' state. */
export const isStatusIcon = (effect: { id: string | null }): boolean => iconIds.has(effect.id ?? "");

export function isActorDefeated(actor: Actor): boolean {
  const rules = rulesFor(actor);
  return Boolean(rules && isDefeated(rules, stateOf(actor)));
}

/** A token's menu offers Defeated and its own rule set's statuses. Foundry's others stay known to macros and modules. */
export function registerStatuses(): void {
  const defeated = CONFIG.specialStatusEffects.DEFEATED;
  const entry = (rules: Named, status: string) => {
    const id = statusId(rules, status);
    iconIds.add(iconId(id));
    return { id, _id: iconId(id), name: `PSIONICS.${statusName(rules, status)}` };
  };
  const ours = allRules().flatMap((rules) =>
    rules.statuses.map((status) => ({
      ...entry(rules, status),
      img: statusIcon(rules, status),
      hud: { actorTypes: [rules.id] },
    })),
  );
  const foundrys = CONFIG.statusEffects
    .filter(Boolean)
    .map((status) => ({ ...status, ...(status.id === defeated ? entry({ id: "" }, DEFEATED) : { hud: false }) }));
  Object.assign(CONFIG, { statusEffects: [...foundrys, ...ours] });
}

export const hasStatus = (rules: RuleSet, actor: Actor, status: string): boolean =>
  allStatusesOf(rules, stateOf(actor)).includes(status);

import { allStatusesOf, DEFEATED, idFrom, isDefeated, type FigureBase, type RuleSet } from "../../rules/core";
import { isExecutor } from "../commands/executor";
import { preparedOf } from "../platform/stored";
import { asset } from "../platform/system";
import { figuresWithUnshown, shownState } from "../world/blind";
import { onChange } from "../world/changed";
import { BY_RULE, updateByRule } from "../world/edit";
import { actorOf, unlinkedActorsOf } from "../world/identity";
import { blindCards } from "../world/message-index";
import { allRules, rulesFor } from "../world/registry";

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
  return Boolean(rules && isDefeated(rules, preparedOf(actor) as FigureBase));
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
  CONFIG.statusEffects = [...foundrys, ...ours] as typeof CONFIG.statusEffects;
}

async function iconFor(id: string): Promise<ActiveEffect.CreateData> {
  const data = (await ActiveEffect.implementation.fromStatusEffect(id)).toObject();
  return id === CONFIG.specialStatusEffects.DEFEATED ? { ...data, flags: { core: { overlay: true } } } : data;
}

async function mirror(actor: Actor): Promise<void> {
  const rules = rulesFor(actor);
  if (!rules || actor.pack) return;
  const state = shownState(rules, actor.uuid, preparedOf(actor) as FigureBase);
  const wanted = allStatusesOf(rules, state).map((status) => statusId(rules, status));
  const isOver = (id: string) => !wanted.includes(id) && statusNamed(rules, id) !== undefined;
  const stale = actor.effects.filter((effect) => isStatusIcon(effect) && [...effect.statuses].some(isOver));
  const missing = wanted.filter((id) => !actor.effects.has(iconId(id)));
  // Someone's own effect is only switched off when its status ends, so that nothing of theirs is lost.
  for (const effect of actor.appliedEffects) {
    if (!isStatusIcon(effect) && [...effect.statuses].some(isOver)) await updateByRule(effect, { disabled: true });
  }
  const ids = stale.map(({ id }) => id ?? "");
  if (ids.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ids, { ...BY_RULE } as never);
  const icons = await Promise.all(missing.map(iconFor));
  if (icons.length) await actor.createEmbeddedDocuments("ActiveEffect", icons, { ...BY_RULE, keepId: true } as never);
  for (const effect of actor.effects.filter((each) => isStatusIcon(each) && each.disabled)) {
    await updateByRule(effect, { disabled: false });
  }
  // Unlinked tokens inherit their actor's effects, but have states of their own.
  if (ids.length || icons.length) await Promise.all(unlinkedActorsOf(actor).map(showStatuses));
}

const underWay = new WeakMap<Actor, Promise<void>>();

/** Makes an actor's status icons match its state. One pass at a time, so that no icon is made twice. */
export function showStatuses(actor: Actor): Promise<void> {
  // An icon lost to a race with a deletion is put right by the next change; it must not fail the write that it follows.
  const pass = (underWay.get(actor) ?? Promise.resolve()).then(() => mirror(actor)).catch(console.warn);
  underWay.set(actor, pass);
  return pass;
}

/** Shows the icons that a blind roll brought, once they are no longer kept back. */
export function watchBlindStatuses(): void {
  let waiting: string[] = [];
  const look = () => {
    const before = waiting;
    waiting = figuresWithUnshown();
    const due = isExecutor() ? before.filter((figure) => !waiting.includes(figure)) : [];
    for (const actor of due.flatMap((figure) => actorOf(figure) ?? [])) void showStatuses(actor);
  };
  look();
  // The list is read after the change's own hooks have all run.
  onChange(() => void ((waiting.length || blindCards().size) && setTimeout(look)));
}

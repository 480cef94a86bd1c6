// What a token's status menu and its bars do.
import type { FigureBase, Phrase, Plain, RuleSet } from "../../rules/core";
import { allStatusesOf, barValue, mention, orRefusal, phrase, Refusal, switchStatus, valueAt } from "../../rules/core";
import { sentence, t } from "../i18n/localize";
import { notify } from "../i18n/notify";
import { preparedOf, sourceOf, update } from "../platform/stored";
import { updateByRule } from "../world/edit";
import { figureData } from "../world/figures";
import { showStatuses } from "../world/status-icons";
import { statusName } from "../world/statuses";
import { actFor } from "./actions";

/** The tracker's Defeated button asks twice, of the combatant and then of its actor. */
const ONE_CLICK = 1000;
let lastNotice = { text: "", at: 0 };

function notifyOnce(reason: Phrase): void {
  const text = sentence(reason);
  if (text === lastNotice.text && Date.now() - lastNotice.at < ONE_CLICK) return;
  lastNotice = { text, at: Date.now() };
  notify(text);
}

/** An edit has no card and no Undo, so the user is told the numbers that they would have to type back. */
function notifyChanges(rules: RuleSet, name: string, before: Plain, edit: Plain): void {
  const changes = rules.cardPaths.flatMap((path) => {
    const [from, to] = [valueAt(before, path) as number, valueAt(edit, path) as number | undefined];
    return to === undefined || to === from ? [] : t("card.moved", { what: t(`${rules.id}.fields.${path}`), from, to });
  });
  if (changes.length) notify(t("status.moved", { who: name, changes }), "info");
}

export const hasStatus = (rules: RuleSet, actor: Actor, status: string): boolean =>
  allStatusesOf(rules, preparedOf(actor) as FigureBase).includes(status);

/** Sets or clears a status as the sheet would, or says why not. */
export async function setStatus(rules: RuleSet, actor: Actor, status: string, active: boolean): Promise<void> {
  if (hasStatus(rules, actor, status) === active) return showStatuses(actor);
  const figure = { ...figureData(rules, actor), state: sourceOf(actor) };
  const plan = orRefusal(() => switchStatus(rules, figure, status, active, game.time.worldTime));
  if (plan instanceof Refusal) notifyOnce(plan.reason);
  else if (plan.actions.length) for (const { action, input } of plan.actions) await actFor(actor, action, input);
  else {
    notifyChanges(rules, figure.name, figure.state, plan.edit);
    if (Object.keys(plan.edit).length) await updateByRule(actor, { system: plan.edit });
    const words = { who: mention(figure), status: phrase(statusName(rules, status)) };
    if (hasStatus(rules, actor, status) !== active) notifyOnce(phrase("status.overridden", words));
  }
  return showStatuses(actor);
}

/** Takes what was typed in a bar as if it had been typed on the sheet. */
export async function setBar(
  rules: RuleSet,
  actor: Actor,
  bar: string,
  entry: number,
  isDelta: boolean,
): Promise<void> {
  const value = orRefusal(() => barValue(rules, sourceOf(actor), bar, entry, isDelta));
  if (value instanceof Refusal) return notify(sentence(value.reason, `${rules.id}.fields`));
  const asked = { attribute: bar, value: entry, isDelta, isBar: true };
  const updates = { [`system.${bar}.value`]: value };
  // Modules watch bars through this hook, which the typings leave out.
  if (Hooks.call("modifyTokenAttribute" as never, ...([asked, updates, actor] as never)) !== false)
    await update(actor, updates);
}

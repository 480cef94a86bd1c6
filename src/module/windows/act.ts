import { copyItem, idFrom, Refusal, type OpenOffer, type RuleSet } from "../../rules/core";
import type { PsionicsActor } from "../documents/actor";
import { kindOf, rulesNamed } from "../registry";
import type { Card } from "../table/card";
import { itemData } from "../table/figures";
import { actorOf } from "../table/identity";
import { me } from "../table/rights";
import { check, send, start } from "../table/send";
import { notify } from "../words/notify";
import { sentence, t, word } from "../words/words";
import { Prompt } from "./prompt";
import { Question, type AnyPrompt, type Subject } from "./question";
import { show } from "./show";
import { loadScreens } from "./templates";
import { openWindow } from "./window";

async function put(
  rules: RuleSet,
  screen: AnyPrompt,
  subject: Subject,
  skipDialog: boolean,
): Promise<ChatMessage | null> {
  const question = new Question(rules, screen, subject);
  const problem = skipDialog && question.refusal();
  if (screen.supply || (skipDialog && (!problem || problem.refusal.firmness === "warning"))) return question.send();
  const view = question.view();
  const staged = "card" in subject;
  const name = screen.title
    ? word(screen.title(view), me)
    : t(`${rules.id}.${staged ? "stages" : "actions"}.${question.step}`);
  return new Promise((resolve, reject) => {
    openWindow({
      id: `prompt-${idFrom(staged ? subject.offer.id : JSON.stringify(subject))}`,
      title: view.figure ? t("prompt.title", { who: view.figure.name, name }) : name,
      panel: (frame) => new Prompt(frame, question, resolve),
      onClose: () => resolve(null),
    }).catch(reject);
  });
}

function told(error: unknown): null {
  if (!(error instanceof Refusal)) throw error;
  notify(sentence(error.reason, "", me));
  return null;
}

/** Refusals that no choice in a dialog could mend. */
const HOPELESS = ["refusal.notYours", "refusal.gmOnly", "refusal.noAction"];

/** Takes an action, through its dialog if it has one. Resolves to its message, or null if nothing was sent. */
export async function act(
  named: { id: string },
  action: string,
  actor: string,
  given: object = {},
  skipDialog = false,
) {
  const rules = rulesNamed(named.id) as RuleSet;
  const screen = (await loadScreens(rules)).prompts[action];
  const command = start(rules, action, actor, given);
  if (!screen || HOPELESS.includes(check(command)?.reason.key ?? "")) return send(command);
  return put(rules, screen, { action, actor, given }, skipDialog).catch(told);
}

/** What a button or a link does. It goes through the actor, as a macro would, which decides who is meant. */
export function takeAction(rules: { id: string }, action: string, figure: string, input: object, skipDialog = false) {
  const actor = actorOf(figure) as PsionicsActor | undefined;
  const options = { dialog: true, skipDialog };
  return actor ? actor.act(action, input, options) : act(rules, action, figure, input, skipDialog);
}

/** Answers a card's offer through the same dialog. */
export async function react(card: Card, offer: OpenOffer, skipDialog = false): Promise<ChatMessage | null> {
  const rules = rulesNamed(card.rules) as RuleSet;
  const screen = (await loadScreens(rules)).prompts[card.wait?.stage ?? ""];
  const choiceless =
    !screen && Object.keys(rules.stages.find(({ id }) => id === card.wait?.stage)?.input.fields ?? {}).length === 0;
  return put(rules, screen ?? {}, { card, offer }, skipDialog || choiceless).catch(told);
}

/** Uses an item as its sheet's main button would, or opens it if it has no use. */
export async function use(item: Item, skipDialog = false): Promise<ChatMessage | null> {
  const own = kindOf(item);
  const screen = own && (await loadScreens(own.rules)).items[own.kind];
  const deed = own && item.actor && screen?.use?.(copyItem(own.rules, itemData(item, own.kind)));
  if (own && deed && item.actor) return act(own.rules, deed.action, item.actor.uuid, deed.input, skipDialog);
  await show(item.sheet);
  return null;
}

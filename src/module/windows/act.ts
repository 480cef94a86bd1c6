import { copyItem, idFrom, Refusal, type OpenOffer, type RuleSet } from "../../rules/core";
import { startCommand } from "../commands/new-command";
import { checkCommand } from "../commands/post";
import { send } from "../commands/send";
import { localize, sentence, shortened, t } from "../i18n/localize";
import { notify } from "../i18n/notify";
import { show } from "../platform/show";
import type { Card } from "../world/card";
import { itemData } from "../world/figures";
import { actorOf } from "../world/identity";
import { kindOf, knownRules } from "../world/registry";
import { currentViewer } from "../world/rights";
import { besideMap } from "./positions";
import { Prompt } from "./prompt";
import { PromptState, type AnyPrompt, type PromptPurpose } from "./prompt-state";
import { loadScreens } from "./templates";
import { openWindow } from "./window";

async function openPrompt(
  rules: RuleSet,
  screen: AnyPrompt,
  purpose: PromptPurpose,
  skipDialog: boolean,
): Promise<ChatMessage | null> {
  const { guess, endings } = await loadScreens(rules);
  const state = new PromptState(rules, screen, guess, purpose, (...call) => takeAction(rules, ...call));
  const problem = skipDialog && state.refusal();
  if (screen.supply || (skipDialog && (!problem || problem.refusal.firmness === "warning"))) return state.send();
  const view = state.view();
  const staged = "card" in purpose;
  const name = screen.title
    ? localize(screen.title(view), currentViewer)
    : t(`${rules.id}.${staged ? "stages" : "actions"}.${state.name}`);
  const position = besideMap(rules, screen.width);
  return new Promise((resolve, reject) => {
    let prompt: Prompt | undefined;
    openWindow({
      id: `prompt-${idFrom(staged ? purpose.offer.id : JSON.stringify(purpose))}`,
      title: view.figure ? t("prompt.title", { who: shortened(view.figure.name), name }) : name,
      position,
      // Each would hide the last exactly, which would then seem to have stayed open.
      series: position && !staged ? purpose.actor : undefined,
      panel: (frame) => (prompt = new Prompt(frame, state, endings, resolve)),
      onClose() {
        prompt?.end();
        resolve(null);
      },
    }).catch(reject);
  });
}

function notifyRefusal(error: unknown): null {
  if (!(error instanceof Refusal)) throw error;
  notify(sentence(error.reason, "", currentViewer));
  return null;
}

/** Takes an action, through its dialog if it has one. Resolves to its message, or null if nothing was sent. */
export async function act(
  named: { id: string },
  action: string,
  actor: string,
  given: object = {},
  skipDialog = false,
) {
  const rules = knownRules(named.id);
  const screen = (await loadScreens(rules)).actions[action];
  const command = startCommand(rules, action, actor, given);
  // No choice in a dialog could mend these.
  if (!screen || checkCommand(command)?.is("refusal.notYours", "refusal.gmOnly", "refusal.noAction"))
    return send(command);
  return openPrompt(rules, screen, { action, actor, given }, skipDialog).catch(notifyRefusal);
}

/** What the system's actors add to Foundry's. */
export interface Acting {
  act(action: string, input: object, options: { dialog: boolean; skipDialog: boolean }): Promise<ChatMessage | null>;
}

/** What a button or a link does. It goes through the actor, as a macro would, which decides who is meant. */
export function takeAction(rules: { id: string }, action: string, figure: string, input: object, skipDialog = false) {
  const actor = actorOf(figure) as (Actor & Acting) | undefined;
  const options = { dialog: true, skipDialog };
  return actor ? actor.act(action, input, options) : act(rules, action, figure, input, skipDialog);
}

/** Answers a card's offer through the same dialog. */
export async function answerOffer(card: Card, offer: OpenOffer, skipDialog = false): Promise<ChatMessage | null> {
  const rules = knownRules(card.rules);
  const screen = (await loadScreens(rules)).stages[card.wait?.stage ?? ""];
  const choiceless =
    !screen && Object.keys(rules.stages.find(({ id }) => id === card.wait?.stage)?.input.fields ?? {}).length === 0;
  return openPrompt(rules, screen ?? {}, { card, offer }, skipDialog || choiceless).catch(notifyRefusal);
}

/** Uses an item as its sheet's main button would, or opens it if it has no use. */
export async function use(item: Item, skipDialog = false): Promise<ChatMessage | null> {
  const own = kindOf(item);
  const screen = own && (await loadScreens(own.rules)).items[own.kind];
  const call = own && item.actor && screen?.use?.(copyItem(own.rules, itemData(item, own.kind)));
  if (own && call && item.actor) return act(own.rules, call.action, item.actor.uuid, call.input, skipDialog);
  await show(item.sheet);
  return null;
}

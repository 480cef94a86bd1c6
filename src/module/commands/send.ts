import { asStored, orRefusal, Refusal, refusalOf, type LifecycleAction, type RuleSet } from "../../rules/core";
import { sentence, t } from "../i18n/localize";
import { confirm, notify } from "../i18n/notify";
import { UNTHROWN } from "../platform/dice3d";
import { audience, chosenMode } from "../platform/modes";
import { create } from "../platform/stored";
import { SYSTEM } from "../platform/system";
import { cardNamed, type Card } from "../world/card";
import { loadCatalog } from "../world/catalog";
import { announceChange } from "../world/changed";
import { followUpId, TAB, type Command } from "../world/command";
import { actorOf, isHidden, nameOf } from "../world/identity";
import { isPending } from "../world/message-index";
import { placeOf, tableAt, worldAt } from "../world/read";
import { rulesNamed } from "../world/registry";
import { currentViewer, isPublic } from "../world/rights";
import { prepareCommand, type PreparedCommand } from "./prepare";

const unconfirmed = () => ({ overrule: false, confirmed: [], tab: TAB });

export function startCommand(
  rules: { id: string },
  action: string,
  actor = "",
  input: unknown = {},
  own: Partial<Command> = {},
): Command {
  const found = rulesNamed(rules.id);
  const { audience, senderInput } = (found && Object.hasOwn(found.actions, action) && found.actions[action]) || {};
  const place = { ...placeOf(rules, actor, game.combats.get(own.encounter ?? "")), ...own };
  const filled = found && senderInput ? Object.assign({}, input, senderInput(tableAt(found, place))) : input;
  const mode = own.mode ?? (audience === "everyone" ? "public" : chosenMode());
  return {
    id: foundry.utils.randomID(),
    rules: rules.id,
    card: "",
    move: { kind: "start", action, actor, input: asStored(filled) },
    ...unconfirmed(),
    ...place,
    mode: audience === "private" && mode === "public" ? "gm" : mode,
  };
}

/** One of the actions that the system starts. */
export const startLifecycle = (rules: RuleSet, action: LifecycleAction, own: Partial<Command>, input = {}): Command =>
  startCommand(rules, action, own.actor, input, own);

export function followUp(card: Card, move: Command["move"]): Command {
  const { rules, actor, scene, encounter, mode } = card;
  return { id: followUpId(card.id, move), rules, card: card.id, actor, scene, encounter, move, mode, ...unconfirmed() };
}

/** What a command would be refused for before its first roll, if anything. */
export function checkCommand(command: Command, read = worldAt): Refusal | null {
  return refusalOf(() => prepareCommand(command, game.user, cardNamed(command.card), read).rolling.next());
}

export function refusalText({ reason }: Refusal, { rules, move, card }: Command): string {
  const name = move.kind === "start" ? move.action : cardNamed(card)?.wait?.stage;
  return sentence(reason, `${rules}.inputs.${name}`, currentViewer);
}

function isSecret(rules: RuleSet, card: Card | null, { move }: Command): boolean {
  return move.kind !== "undo" && rules.stages.some(({ id, secret }) => secret && id === card?.wait?.stage);
}

/** Foundry may show the speaker even on a masked message, so a figure that players must not know of is never one. */
function speakerOf({ actor: starter, move, scene: id, mode }: Command, card: Card | null) {
  const answered = move.kind === "answer" && card?.wait?.offers.find((offer) => offer.id === move.offer);
  const actor = actorOf(answered ? answered.who : card ? "" : starter);
  const scene = game.scenes.get(id);
  if (!actor || isHidden(actor, scene) || (mode !== "public" && !isPublic(actor.uuid, scene))) {
    return { alias: game.user.name };
  }
  return { alias: nameOf(actor, scene), actor: actor.id, token: actor.token?.id, scene: actor.token?.parent?.id };
}

/** A Skip that the rules refuse is sent all the same, so that the executor abandons a card which nobody could finish. */
function firstRequest({ move }: Command, rolling: PreparedCommand["rolling"]) {
  const request = orRefusal(() => rolling.next());
  if (!(request instanceof Refusal)) return request;
  if (move.kind !== "skip" || request.firmness !== "firm" || request.is("refusal.answered")) throw request;
  return rolling.return(null);
}

/** Plays the rule on this tab's copy of the world, to learn which dice it wants, and posts them with the command. */
async function rollAndPost(command: Command): Promise<ChatMessage | undefined> {
  const card = cardNamed(command.card);
  const { rolling, table } = prepareCommand(command, game.user, card);
  const mode = isSecret(table.rules, card, command) ? "blind" : (card ?? command).mode;
  const rolls: Roll[] = [];
  let request = firstRequest(command, rolling);
  while (!request.done) {
    const roll = await new Roll(`${request.value.count}d${request.value.sides}`).evaluate({
      allowInteractive: mode !== "blind",
    });
    rolls.push(roll);
    request = rolling.next(facesOf(roll));
  }
  const unthrown = mode !== "blind" && table.log.some(({ kind, only }) => kind === "dice" && only);
  const silent = !card && table.log.length === 0 && !request.value;
  return create<ChatMessage>(ChatMessage.implementation, {
    type: card ? "command" : "card",
    system: { command: JSON.stringify(command) },
    content: `<div class="psionics-summary">${foundry.utils.escapeHTML(t("card.summary"))}</div>`,
    speaker: speakerOf(command, card),
    rolls,
    // Foundry would play the dice for everyone. Each tab plays them itself, if its user may see them.
    sound: null,
    flags: { ...(unthrown && UNTHROWN), ...(silent && { [SYSTEM]: { silent } }) },
    ...audience(mode, card?.sender ?? game.user.id),
  });
}

export const facesOf = (roll: Roll): number[] => roll.dice.flatMap((die) => die.results.map(({ result }) => result));

/** The command as it must be sent to get past a refusal, if the user may and wants to. */
async function confirmDespite(command: Command, refusal: Refusal): Promise<Command | null> {
  const reason = refusalText(refusal, command);
  if (refusal.firmness === "warning") {
    return (await confirm("confirm.title", reason))
      ? { ...command, confirmed: [...command.confirmed, refusal.code] }
      : null;
  }
  if (refusal.firmness === "rule" && game.user.isGM) {
    return (await confirm("confirm.overrule", t("confirm.anyway", { reason }))) ? { ...command, overrule: true } : null;
  }
  notify(reason);
  return null;
}

const sending = new Set<string>();

/** Whether a command with this id is on its way, from this tab or any other. */
export const isBusy = (id: string): boolean => sending.has(id) || isPending(id);

/** Rolls and posts a command once. Throws its refusal. */
export async function post(command: Command): Promise<ChatMessage | null> {
  if (isBusy(command.id)) return null;
  sending.add(command.id);
  announceChange();
  try {
    await loadCatalog({ id: command.rules });
    return (await rollAndPost(command)) ?? null;
  } finally {
    sending.delete(command.id);
    announceChange();
  }
}

/** Sends a command for the user, notifying or asking them about any refusal. Null if nothing was sent. */
export async function send(wanted: Command): Promise<ChatMessage | null> {
  if (Hooks.call("psionics.preCommand", wanted) === false) return null;
  for (let command: Command | null = wanted; command;) {
    try {
      return await post(command);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      command = await confirmDespite(command, error);
    }
  }
  return null;
}

import { orRefusal, Refusal, type RuleSet } from "../rules/core";
import { isIdle } from "./commands/queue";
import { followUp, send, start } from "./commands/send";
import { hasText, sentence, t } from "./i18n/localize";
import { notify } from "./i18n/notify";
import { actingFor, withFigures } from "./world/acting";
import { cardNamed } from "./world/card";
import { actorAt, itemOf, meantBy } from "./world/identity";
import { rulesFor, rulesNamed } from "./world/registry";
import { newRound } from "./world/rounds";

type Sent = Promise<ChatMessage | null>;

function refused(key: string, data?: Record<string, string>): null {
  notify(t(`refusal.${key}`, data));
  return null;
}

function withRules<T>(id: string, work: (rules: RuleSet) => T): T | null {
  const rules = rulesNamed(id);
  return rules ? work(rules) : refused("noRules", { rules: id });
}

/** Null, once the user has been told, if the input names an actor that could be any of several tokens. */
function inputFrom(given: object): object | null {
  const input = orRefusal(() => withFigures(given) ?? {});
  if (!(input instanceof Refusal)) return input;
  notify(sentence(input.reason));
  return null;
}

/** The one who acts for an actor, asking if its tokens leave a choice. Undefined if the user makes none. */
async function oneFor(actor: Actor, what: string): Promise<Actor | undefined> {
  const actors = actingFor(actor).filter(({ isOwner }) => isOwner);
  // One that isn't the user's is refused by name, further on.
  if (actors.length < 2) return actors[0] ?? meantBy(actor)[0];
  return (await import("./windows")).chooseActor(what, actors);
}

async function respond(cardId: string, who: string, move: (offer: string) => Parameters<typeof followUp>[1]): Sent {
  const card = cardNamed(cardId);
  const offerTo = (figure: string) => card?.wait?.offers.find((each) => each.who === figure) ?? [];
  const actor = actorAt(who);
  const meant = actor ? actingFor(actor).map(({ uuid }) => uuid) : [];
  const [offer, another] = [[who], meant].map((ids) => ids.flatMap(offerTo)).find(({ length }) => length) ?? [];
  if (!card || !offer) return refused(card ? "answered" : "noCard");
  if (another) return refused("severalTokens", { name: actor?.name ?? "" });
  return send(followUp(card, move(offer.id)));
}

/** `game.psionics`. Each call resolves to the message sent, or to null if the user was told why nothing was. */
export const api = {
  /** Uses an item, by uuid, as its sheet would. */
  async use(uuid: string, { skipDialog = false } = {}): Sent {
    const named = itemOf(uuid);
    if (!named?.actor) return refused("noItem");
    const actor = await oneFor(named.actor, named.name);
    if (!actor) return null;
    const item = actor.items.get(named.id ?? "");
    return item ? (await import("./windows")).use(item, skipDialog) : refused("noItem");
  },

  /** Takes an action for an actor or its uuid, or for a rule set's id if it is the GM's. */
  async act(
    who: Actor | string,
    action: string,
    given: object = {},
    { dialog = false, skipDialog = false } = {},
  ): Sent {
    const named = typeof who === "string" ? actorAt(who) : who;
    const rules = named ? rulesFor(named) : rulesNamed(who as string);
    if (!rules) return refused("noFigure");
    const label = `${rules.id}.actions.${action}`;
    const input = inputFrom(given);
    const actor = named && input && (await oneFor(named, hasText(label) ? t(label) : named.name));
    if (!input || (named && !actor)) return null;
    const id = actor?.uuid ?? "";
    if (!dialog) return send(start(rules, action, id, input));
    return (await import("./windows")).act(rules, action, id, input, skipDialog);
  },

  /** Answers a card's offer to `who`, an actor's uuid or "gm". */
  async answer(card: string, who: string, given: object = {}): Sent {
    const input = inputFrom(given);
    return input && respond(card, who, (offer) => ({ kind: "answer", offer, input }));
  },
  pass: (card: string, who: string): Sent => respond(card, who, (offer) => ({ kind: "pass", offer })),

  async undo(cardId: string): Sent {
    const card = cardNamed(cardId);
    return card ? send(followUp(card, { kind: "undo" })) : refused("noCard");
  },

  card: cardNamed,
  newRound: async (rules: string): Promise<unknown> => withRules(rules, (found) => newRound(found)),
  openEncounter: async (rules: string): Promise<unknown> =>
    withRules(rules, async (found) => (await import("./windows")).openEncounter(found)),
  isIdle,
};

import { ask, group, phrase, refuse, text, type Next, type OldReply, type Play } from "../core";
import { checkEffort, exert, prepare } from "./effort";
import { action, adjustments, gmAction, oldStage, type Adjustments, type SwFigure, type SwTable } from "./game";
import { letGo } from "./harm";
import { who } from "./telling";

function checkHolding(figure: SwFigure): void {
  if (!figure.state.held.length) refuse("sw.refusal.notConcentrating", who(figure));
}

function* keepUp(table: SwTable, figure: SwFigure, input: Adjustments): Play {
  checkEffort(table, figure);
  if (!(yield* prepare(table, figure))) return;
  const { success } = yield* exert(table, figure, input, "sw.card.hold");
  if (!success) letGo(table, figure);
}

const others = ({ rest }: OldReply): Next => (rest.length ? ask(hold, null, rest) : undefined);

export const hold = oldStage({
  id: "hold",
  input: group(adjustments),
  *answer(table, _: null, reply, input): Play {
    const figure = table.figure(reply.who);
    if (figure.state.held.length) yield* keepUp(table, figure, input);
    else table.say("sw.refusal.notConcentrating", who(figure), { tone: "quiet" });
    return others(reply);
  },
  pass(table, _, reply): Next {
    const figure = table.find(reply.who);
    if (figure) letGo(table, figure);
    return others(reply);
  },
});

/** Asks those of the figures who are concentrating to save or let go. */
export function shake(figures: readonly SwFigure[]): Next {
  const offers = [...new Set(figures)]
    .filter(({ state }) => state.held.length)
    .map((figure) => ({
      who: figure.id,
      prompt: phrase("sw.offer.hold", { ...who(figure), powers: figure.state.held.map(({ name }) => name) }),
      pass: phrase("sw.offer.letGo"),
    }));
  return offers.length ? ask(hold, null, offers) : undefined;
}

export const callSave = gmAction(group({ target: text() }), (table, { target }) => {
  const figure = table.figure(target);
  checkHolding(figure);
  table.say("sw.card.distracted", who(figure));
  return shake([figure]);
});

export const concentrate = action(group(adjustments), (table, figure, input) => {
  checkHolding(figure);
  return keepUp(table, figure, input);
});

/** Ends one power, or all of them if none is named. */
export const release = action(
  group({ power: text() }),
  (table, figure, { power }) => {
    if (!figure.state.held.some(({ id }) => !power || id === power)) refuse("sw.refusal.notConcentrating", who(figure));
    letGo(table, figure, ({ id }) => !power || id === power);
  },
  { unnoticed: true },
);

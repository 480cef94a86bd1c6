import type { Rolling, Task } from "../../core";
import { entryId, figureId, ground, group, list, phrase, refuse, text } from "../../core";
import { adjustments, type Adjustments } from "../character/d20";
import { letGo } from "../character/held-powers";
import type { HeldPower } from "../figure";
import { action, gmAction, stage, type SwFigure, type SwTable } from "../game";
import { who } from "../lines";
import { canSpareEffort, checkEffort, makeEffort, prepareEffort } from "./effort";

const isConcentrating = ({ state }: SwFigure): boolean => state.held.length > 0;

function checkConcentrating(figure: SwFigure): void {
  if (!isConcentrating(figure)) refuse("sw.refusal.notConcentrating", who(figure));
}

function* keepUp(table: SwTable, figure: SwFigure, input: Adjustments): Rolling<void> {
  checkEffort(table, figure);
  if (!(yield* prepareEffort(table, figure))) return;
  const { success } = yield* makeEffort(table, figure, "hold", input);
  if (!success) letGo(table, figure);
}

export const hold = stage("hold", {
  data: group({ figures: list(text()) }),
  input: adjustments,
  lasts: "action",
  sideBySide: true,
  offers: (table, { figures }) =>
    table
      .findAll(figures)
      .filter(isConcentrating)
      .map((figure) => ({
        who: figure.id,
        prompt: phrase("sw.offer.hold", { ...who(figure), powers: figure.state.held.map(({ name }) => name) }),
        pass: phrase("sw.offer.letGo"),
        standing: [
          ...(canSpareEffort(table, figure) ? [{ name: "alwaysHold", input: {} }] : []),
          { name: "alwaysLetGo" },
        ],
      })),
  restsOn(table, _, id) {
    const figure = table.figure(id);
    return [ground(isConcentrating(figure), "sw.refusal.notConcentrating", who(figure))];
  },
  answer: (table, _, id, input) => keepUp(table, table.figure(id), input),
  pass(table, _, id) {
    const figure = table.find(id);
    if (figure) letGo(table, figure);
  },
});

/** Asks those of the figures who are concentrating to save or let go. */
export const testConcentration = (...figures: SwFigure[]): Task[] => [hold({ figures: figures.map(({ id }) => id) })];

export const callSave = gmAction(group({ target: figureId() }), (table, { target }) => {
  const figure = table.figure(target);
  checkConcentrating(figure);
  table.say("sw.card.distracted", who(figure));
  return testConcentration(figure);
});

export const concentrate = action(
  adjustments,
  (table, figure, input) => {
    checkConcentrating(figure);
    return keepUp(table, figure, input);
  },
  { answers: (_, { stage }) => stage === hold.id },
);

/** Ends one power, or all of them if none is named. */
export const release = action(
  group({ power: entryId("held") }),
  (table, figure, { power }) => {
    const isNamed = ({ id }: HeldPower) => !power || id === power;
    if (!figure.state.held.some(isNamed)) refuse("sw.refusal.notConcentrating", who(figure));
    letGo(table, figure, isNamed);
  },
  { unnoticed: true, anytime: true, variants: (_, { state }) => state.held.map(({ id }) => ({ power: id })) },
);

import { figureId, group, mention, nothing, oneOf, refuse } from "../../core";
import { action, gmAction } from "../game";
import { countOutsideDamage } from "../harm/edits";
import { beginAction, checkAlive, forfeitAttack } from "../turn/acting";
import { markDone, participantInTurn, participantOf, phaseOf } from "../turn/participants";

export const standUp = action(
  nothing,
  (table, figure) => {
    if (!figure.state.fallen) refuse("tft.refusal.standing", { who: mention(figure) });
    const participant = beginAction(table, figure);
    figure.state.fallen = false;
    table.say("tft.turn.stands", { who: mention(figure) });
    if (participant) markDone(participant);
  },
  { unnoticed: true },
);

const reason = oneOf(["ran", "other"], "tft.giveUp");

/** Gives up a planned attack. It is declared while the figures move, so that it can't be used to escape a fizzle. */
export const giveUp = action(
  group({ why: reason }),
  (table, figure, { why }) => {
    const who = mention(figure);
    const { seat } = participantOf(table, figure.id) ?? refuse("tft.refusal.notInEncounter", { who });
    if (phaseOf(table) !== "moving") table.forbid("tft.refusal.notMoving");
    checkAlive(table, figure);
    if (why === "ran" && seat.dodging) table.forbid("tft.refusal.dodgesAndRuns", { who });
    countOutsideDamage(table);
    if (why === "ran") {
      table.say("tft.turn.runs", { who });
      seat.ran = true;
    }
    forfeitAttack(table, figure);
  },
  { unnoticed: true, audience: "everyone", variants: () => reason.values.map((why) => ({ why })) },
);

/** The GM's word that a token's moves were no movement, such as putting it in its place. The token stays where it is. */
export const clearMovement = gmAction(
  group({ figure: figureId() }),
  (table, input) => {
    const figure = table.figure(input.figure);
    const who = mention(figure);
    const { seat } = participantInTurn(table, figure.id) ?? refuse("tft.refusal.noEncounter");
    if (!seat.moved && !seat.ran) refuse("tft.refusal.notMoved", { who });
    countOutsideDamage(table);
    table.say("tft.move.cleared", { who });
    // An attack that would have fizzled meanwhile stays lost.
    if (seat.ran && seat.attack === "forfeited" && !seat.done && !seat.dodging && !figure.state.hits) {
      Object.assign(seat, { attack: "faceDown", freedAt: null, held: null });
      table.say("tft.move.attackStands", { who });
    }
    Object.assign(seat, { moved: 0, stops: [], stepped: false, ran: false, charged: [], straight: 0, first: false });
  },
  { audience: "everyone" },
);

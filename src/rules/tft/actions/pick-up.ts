import { group, itemId, mention, refuse } from "../../core";
import { action } from "../game";
import { pickUpWeapon } from "../gear/weapons";
import { countOutsideDamage } from "../harm/edits";
import { beginAction } from "../turn/acting";
import { markDone } from "../turn/participants";

/** Takes back a weapon that was dropped or thrown. The table judges whether it lies within reach. */
export const pickUp = action(
  group({ weapon: itemId("weapon") }),
  (table, figure, input) => {
    const weapon = figure.item("weapon", input.weapon);
    if (!weapon.state.dropped) refuse("tft.refusal.notDropped", { weapon: weapon.name });
    countOutsideDamage(table);
    const participant = beginAction(table, figure);
    if (participant?.seat.ran) table.forbid("tft.refusal.ranToAct", { who: mention(figure) });
    pickUpWeapon(table, figure, weapon);
    if (participant) markDone(participant);
  },
  { unnoticed: true, variants: (_, figure) => figure.items("weapon").map(({ id }) => ({ weapon: id })) },
);

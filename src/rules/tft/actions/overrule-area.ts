import { figureId, group, list, mention, refuse } from "../../core";
import { gmAction, type Seat } from "../game";
import { newVictim } from "../slot/attack";
import { livingOthers } from "../targets";
import { participantOf } from "../turn/participants";

/** Its area attack is shown, and its battle is still to be rolled. */
export const hasOpenArea = ({ attack, attackCard, centre, owesRoll, victims }: Seat): boolean =>
  attack === "shown" &&
  attackCard?.area === true &&
  (centre ? owesRoll : victims.every(({ beaten }) => beaten === null));

/** The GM's word on who is in an area. The slot's card goes on from there, and a defence that is paid stays paid. */
export const overruleArea = gmAction(
  group({ figure: figureId(), caught: list(figureId()) }),
  (table, input) => {
    const figure = table.figure(input.figure);
    const who = mention(figure);
    const seat = participantOf(table, figure.id)?.seat;
    if (!seat || !hasOpenArea(seat)) refuse("tft.refusal.noArea", { who });
    const caught = livingOthers(table, figure).filter(({ id }) => input.caught.includes(id));
    seat.aiming = false;
    seat.victims = caught.map((victim) => seat.victims.find(({ id }) => id === victim.id) ?? newVictim(victim));
    if (!table.seen(caught).length) table.say("tft.slot.overruledNobody");
    if (caught.length) table.say("tft.slot.overruled", { caught: caught.map(mention) });
  },
  { audience: "everyone", targets: (table, { figure }) => ({ caught: livingOthers(table, { id: figure }) }) },
);

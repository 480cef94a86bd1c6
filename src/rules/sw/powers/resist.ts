// A target's saving throw against a power.
import { phrase, type Offer } from "../../core";
import { adjustments } from "../character/d20";
import { rollSave } from "../character/saves";
import { stage, type SwFigure, type SwTable } from "../game";
import type { Power } from "../items";
import { who } from "../lines";
import { isDead, sideOf } from "../stats";
import { powerUse, psychicGround, reportUse, takeEffect, type PowerUse } from "./effect";

/** Whether a target gets a saving throw, unless it is willing. */
export const canResist = ({ state }: SwFigure, { resisted }: Power): boolean => resisted && !isDead(state);

function comeToNothing(table: SwTable, used: PowerUse): void {
  reportUse(table, used, "stopped");
  table.say("sw.card.noEffect", { power: used.name });
}

export function offerSave(table: SwTable, figure: SwFigure, { name, spell, psychic }: PowerUse): Offer {
  const power = spell ? phrase("sw.offer.usedAs", { power: name, spell: phrase(`sw.spells.${spell}`) }) : name;
  const user = table.find(psychic);
  const isFriend = user && sideOf(user.state) === sideOf(figure.state);
  const standing = [isFriend ? { name: "acceptFriends" } : { name: "alwaysSave", input: {} }];
  return { who: figure.id, prompt: phrase("sw.offer.resist", { ...who(figure), power }), standing };
}

export const resist = stage("resist", {
  data: powerUse,
  input: adjustments,
  lasts: "action",
  // Silence isn't consent.
  settlesByAnswer: true,
  offers: (table, used) => [offerSave(table, table.figure(used.target), used)],
  restsOn: (table, used) => [psychicGround(table, used)],
  *answer(table, used, id, input) {
    const resisted = yield* rollSave(table, table.figure(id), "resist", input);
    return resisted ? reportUse(table, used, "stopped") : yield* takeEffect(table, used);
  },
  pass(table, used, id) {
    // A target that is marked Defeated passes, whatever has become of the psychic.
    if (!psychicGround(table, used).holds) return comeToNothing(table, used);
    // By itself, "passes" would read as a save that was made.
    table.say("sw.card.unresisted", who(table.figure(id)));
    return takeEffect(table, used);
  },
  lapse: comeToNothing,
});

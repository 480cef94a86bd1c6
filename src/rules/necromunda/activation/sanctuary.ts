// A daemon that ends its turn in a Sanctuary is hit and driven out.
import { figureInPlay, GM, isWithin, nothing, text, type Task } from "../../core";
import { strike } from "../combat/hits";
import { forceOf } from "../combat/weapons";
import { rollTask } from "../dice/rerolls";
import { sanctuariesAgainst } from "../fighters/zones";
import { figureStage, type Fighter, type NecromundaTable } from "../game";
import { profile } from "../items";
import { phraseAbout, phraseOf, say } from "../lines";

const sanctuaryFields = { psyker: text(), name: text(), profile };

const scourge = rollTask("scourge", sanctuaryFields, (table, who, { psyker, name, profile }) => ({
  label: phraseOf("roll.hits", { name }),
  rival: psyker,
  alike: {},
  worth: ([face = 0]) => -face,
  apply([count = 0]) {
    say(table, "expelled", who, { name });
    return [strike({ ...forceOf(table.find(psyker) ?? who, profile), who: who.id, count })];
  },
}));

/** Asks the GM, where the distance can't be measured. */
export const trespass = figureStage("trespass", sanctuaryFields, {
  input: nothing,
  lasts: "action",
  // The hits are owed from when the turn ended, even if the Sanctuary has gone since.
  restsOn: (table, who) => [figureInPlay(table, who.id)],
  offers: (_, who, { name }) => [
    {
      who: GM,
      prompt: phraseAbout("ask.trespass", who, { name }),
      choices: [{ label: phraseOf("ask.inside"), input: {} }],
      pass: phraseOf("ask.outside"),
    },
  ],
  answer: (_, __, data) => [scourge(data)],
});

export function sanctuaryTasks(table: NecromundaTable, who: Fighter): Task[] {
  return sanctuariesAgainst(table, who).flatMap(({ psyker, power, zone }) => {
    const inside = isWithin(table, psyker, who, zone.radius);
    const data = { who: who.id, psyker: psyker.id, name: power.name, profile: zone.profile };
    if (inside === null) return [trespass(data)];
    return inside ? [scourge(data)] : [];
  });
}

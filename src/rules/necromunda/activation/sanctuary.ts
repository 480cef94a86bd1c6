// A daemon that ends its turn in a Sanctuary is hit and driven out.
import { baseOf, bearingOf, figureInPlay, GM, nothing, text, type Task } from "../../core";
import { shove } from "../combat/forced-moves";
import { strike } from "../combat/hits";
import { forceOf } from "../combat/weapons";
import { rollTask } from "../dice/rerolls";
import { depthIn, sanctuariesAgainst } from "../fighters/zones";
import { figureStage, type Fighter, type NecromundaTable } from "../game";
import { profile } from "../items";
import { phraseAbout, phraseOf, say } from "../lines";

const sanctuaryFields = { psyker: text(), name: text(), profile };

/** A base on a zone's very edge is still in it. */
const CLEAR_OF_EDGE = 0.1;

/** Pushes a daemon straight out. False if a wall or a base holds it inside. */
function expel(table: NecromundaTable, who: Fighter, psyker: string): boolean {
  const [held, base] = [sanctuariesAgainst(table, who).find((each) => each.psyker.id === psyker), baseOf(table, who)];
  // Measured along the ground, as it is pushed.
  const depth = held && base && depthIn(table, { x: base.x, y: base.y, radius: base.radius }, held);
  if (!held || typeof depth !== "number" || depth < 0) return true;
  shove(table, who, bearingOf(table, held.psyker, who) ?? 0, depth + CLEAR_OF_EDGE);
  return (depthIn(table, who, held) ?? -1) < 0;
}

const scourge = rollTask("scourge", sanctuaryFields, (table, who, { psyker, name, profile }) => ({
  label: phraseOf("roll.hits", { name }),
  rival: psyker,
  alike: {},
  worth: ([face = 0]) => -face,
  apply([count = 0]) {
    say(table, expel(table, who, psyker) ? "expelled" : "heldInside", who, { name });
    return [strike({ ...forceOf(table.find(psyker) ?? who, profile), who: who.id, count, by: psyker })];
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
  return sanctuariesAgainst(table, who).flatMap((held) => {
    const [{ psyker, power, zone }, depth] = [held, depthIn(table, who, held)];
    const data = { who: who.id, psyker: psyker.id, name: power.name, profile: zone.profile };
    if (depth === null) return [trespass(data)];
    return depth >= 0 ? [scourge(data)] : [];
  });
}

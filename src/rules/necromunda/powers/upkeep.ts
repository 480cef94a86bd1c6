// Keeping one maintained power for another round, and ending one.
import { entryId, group, refuse } from "../../core";
import { inRound } from "../activation/order";
import { endPower } from "../fighters/conditions";
import { action, figureStage, type Fighter, type NecromundaTable } from "../game";
import { groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { standing } from "../standing";
import { findMaintained, offerDisrupt } from "./disrupt";

const maintainedInput = group({ held: entryId("maintained") });

/** A psyker who has no die to pay with doesn't end them willingly. */
function endPowers(table: NecromundaTable, who: Fighter, except = ""): void {
  const willingly = !!except || who.state.pool.value > 0;
  for (const power of who.state.maintained) if (power.id !== except) endPower(table, who, power, { willingly });
}

export const upkeep = figureStage(
  "upkeep",
  {},
  {
    input: maintainedInput,
    lasts: "action",
    restsOn: (_, who) => [
      groundAbout(who.state.maintained.length > 0, "nothingToKeep", who),
      groundAbout(who.state.pool.value > 0, "noDice", who),
    ],
    offers(_, who) {
      const { maintained, pool } = who.state;
      if (!pool.value || maintained.length === 0) return [];
      const choices = maintained.map(({ id, name }) => ({
        label: phraseOf("ask.keep", { power: name }),
        input: { held: id },
      }));
      const always = standing("alwaysMaintain", choices.length === 1, choices[0]?.input);
      return [
        { who: who.id, prompt: phraseAbout("ask.upkeep", who), choices, pass: phraseOf("ask.letGo"), standing: always },
      ];
    },
    answer(table, who, _, { held }) {
      const power = findMaintained(who, held) ?? refuse("necromunda.no.powerGone");
      who.state.pool.value--;
      say(table, "keeps", who, { power: power.name });
      endPowers(table, who, held);
      if (!inRound(table, who)) power.tried = [];
      const { name, total, tried } = power;
      return power.disruptable ? [offerDisrupt(table, who, { name, total, tried, held })] : [];
    },
    otherwise: (table, who) => endPowers(table, who),
  },
);

export const release = action(
  maintainedInput,
  (table, who, { held }) => {
    endPower(table, who, findMaintained(who, held) ?? refuse("necromunda.no.powerGone"), { willingly: true });
  },
  { unnoticed: true, anytime: true, variants: (_, { state }) => state.maintained.map(({ id }) => ({ held: id })) },
);

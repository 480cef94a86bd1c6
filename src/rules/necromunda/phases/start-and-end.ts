// Starting and ending a game.
import { group, initialOf, mention, nothing, refill } from "../../core";
import { dropStaleReferences } from "../catch-up";
import { restock } from "../combat/ammo";
import { inGame, type FighterState } from "../figure";
import { encounter, gmAction, type Fighter, type NecromundaTable } from "../game";
import { say } from "../lines";
import { fullPool, isInAction } from "../stats";

function reset(who: Fighter): void {
  Object.assign(who.state, initialOf(group(inGame)), { defeated: false });
  who.state.wounds.value = who.state.wounds.max;
  refill(who.state.pool, fullPool(who));
  restock(who);
}

function resetEncounter(table: NecromundaTable): void {
  if (table.encounter) Object.assign(table.encounter, { round: 0, state: initialOf(encounter) });
}

const hasEffects = ({ effects }: Readonly<FighterState>) => effects.length > 0;

const hasTried = ({ state }: Fighter, power: { id: string }) => state.game.spent.includes(power.id);

/** Everyone starts afresh, except that a power already manifested for this game stays, with all that it did. */
export const startGame = gmAction(
  nothing,
  (table) => {
    if (table.members(({ game }) => game.begun).length) table.warn("necromunda.no.endGame");
    table.say("necromunda.say.startGame");
    const fighters = table.members();
    const prepared = fighters.some(
      (who) => !who.state.game.begun && who.items("power").some((power) => hasTried(who, power)),
    );
    for (const who of fighters) {
      if (who.state.game.begun || !prepared) reset(who);
      else refill(who.state.pool, fullPool(who));
      const untried = who.items("power").filter((power) => power.state.action === "pregame" && !hasTried(who, power));
      for (const { name } of untried) say(table, "pregame", who, { power: name }, "warn");
    }
    resetEncounter(table);
  },
  { settles: true },
);

export const endGame = gmAction(
  nothing,
  (table) => {
    table.warn("necromunda.no.endGame");
    const fighters = table.members();
    const fallen = fighters.filter(({ state }) => !isInAction(state) || state.defeated || state.possessed);
    if (fallen.length) table.say("necromunda.say.fallen", { names: fallen.map(mention) });
    fighters.forEach(reset);
    for (const who of table.all(hasEffects)) dropStaleReferences(table, who);
    resetEncounter(table);
    table.say("necromunda.say.endGame");
  },
  { settles: true },
);

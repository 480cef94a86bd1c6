// Starting and ending a game.
import { group, initialOf, mention, nothing, refill, type Tasks } from "../../core";
import { followFitness, isFit, setFitness } from "../campaign/fitness";
import { isEventful, postBattle, reportOn } from "../campaign/post-battle";
import { UNFIT } from "../campaign/record";
import { dropStaleReferences } from "../catch-up";
import { restock } from "../combat/ammo";
import { sideOf } from "../fighters/sides";
import { inGame, type FighterState } from "../figure";
import { encounter, gmAction, type Fighter, type NecromundaTable } from "../game";
import { say } from "../lines";
import { fullPool } from "../stats";

function reset(who: Fighter): void {
  Object.assign(who.state, initialOf(group(inGame)), { defeated: false });
  followFitness(who.state, "fit");
  if (who.state.fitness !== "dead") who.state.wounds.value = who.state.wounds.max;
  refill(who.state.pool, fullPool(who));
  restock(who);
}

function resetEncounter(table: NecromundaTable): void {
  if (table.encounter) Object.assign(table.encounter, { round: 0, state: initialOf(encounter) });
}

const hasEffects = ({ effects }: Readonly<FighterState>) => effects.length > 0;

const hasTried = ({ state }: Fighter, power: { id: string }) => state.game.spent.includes(power.id);

export function sayWhoIsMissing(table: NecromundaTable): void {
  for (const fitness of UNFIT) {
    const names = table.members((state) => state.fitness === fitness).map(mention);
    if (names.length) table.say(`necromunda.say.missing.${fitness}`, { names }, { tone: "warn" });
  }
}

/** Everyone starts afresh, except that a power already manifested for this game stays, with all that it did. */
export const startGame = gmAction(
  nothing,
  (table) => {
    if (table.members(({ game }) => game.begun).length) table.warn("necromunda.no.startGame");
    table.say("necromunda.say.startGame");
    const fighters = table.members();
    const prepared = fighters.some(
      (who) => !who.state.game.begun && who.items("power").some((power) => hasTried(who, power)),
    );
    for (const who of fighters) {
      if (who.state.game.begun || !prepared) reset(who);
      else refill(who.state.pool, fullPool(who));
      who.state.game.started = true;
      const untried = who.items("power").filter((power) => power.state.action === "pregame" && !hasTried(who, power));
      for (const { name } of isFit(who.state) ? untried : []) say(table, "pregame", who, { power: name }, "warn");
    }
    sayWhoIsMissing(table);
    resetEncounter(table);
  },
  { settles: true },
);

/** They needn't have been in the encounter: it is enough that their side fought, or that they have none. */
function endRecovery(table: NecromundaTable, fighters: readonly Fighter[]): void {
  const sides = new Set(fighters.map(sideOf));
  const back = table
    .all(({ fitness }) => fitness === "inRecovery")
    .filter((who) => sides.has(sideOf(who)) || !who.state.side.trim());
  for (const { state } of back) setFitness(state, "fit");
  if (back.length) table.say("necromunda.say.back", { names: back.map(mention) }, { tone: "good" });
}

export const endGame = gmAction(
  nothing,
  (table): Tasks => {
    table.warn("necromunda.no.endGame");
    const fighters = table.members();
    const reports = fighters.filter(({ state }) => isFit(state)).map((who) => reportOn(table, who));
    const wasFought = reports.some(isEventful) || fighters.some(({ state: { game } }) => game.started || game.begun);
    const fallen = table.findAll(reports.flatMap(({ id, ended }) => (ended === "unhurt" ? [] : id)));
    if (fallen.length) table.say("necromunda.say.fallen", { names: fallen.map(mention) });
    for (const who of fighters) if (who.state.possessed) say(table, "wasPossessed", who, {}, "warn");
    fighters.forEach(reset);
    for (const who of table.all(hasEffects)) dropStaleReferences(table, who);
    resetEncounter(table);
    table.say("necromunda.say.endGame");
    if (!wasFought) return;
    endRecovery(table, fighters);
    return [postBattle({ reports })];
  },
  { settles: true },
);

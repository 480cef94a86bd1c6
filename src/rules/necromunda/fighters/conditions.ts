// Changes to a fighter's status and conditions, and the powers that end with them.
import type { Effect, Maintained } from "../figure";
import { figureTask, type Fighter, type NecromundaTable } from "../game";
import type { PowerStep } from "../items";
import { say } from "../lines";
import { findEffect, hasNoToughness, isDown, isInAction } from "../stats";
import { disengage } from "./engagement";
import { findAll } from "./ids";
import { petsOf } from "./pets";
import { isFireproof } from "./protection";
import { isSlowed } from "./zones";

export function pin(table: NecromundaTable, who: Fighter): void {
  const { state } = who;
  if (state.status === "engaged") say(table, "engagedNotPinned", who, {}, "quiet");
  if (state.status !== "active") return;
  const aloft = findEffect(state, "aloft");
  if (aloft) return say(table, "aloftNotPinned", who, { power: aloft.name }, "quiet");
  Object.assign(state, { status: "pinned", foes: [] });
  say(table, "pinned", who);
}

export const pinTask = figureTask("pin", {}, pin);

interface Ending {
  /** A fighter who is aloft lands safely. */
  willingly?: boolean;
}

/** Gives back the action that a zone took from an activation, once no zone covers the fighter. */
export function endSlowing(table: NecromundaTable): void {
  for (const who of table.inPlay(({ activation }) => !!activation?.slowed)) {
    const { activation } = who.state;
    if (!activation || !isInAction(who.state) || isSlowed(table, who)) continue;
    Object.assign(activation, { slowed: false, actions: Math.min(99, activation.actions + 1) });
    say(table, "unslowed", who, {}, "good");
  }
}

/** Takes an action from an activation that a zone has come to cover. */
export function startSlowing(table: NecromundaTable): void {
  for (const who of table.inPlay(({ activation }) => !!activation?.actions && !activation.slowed)) {
    const { activation } = who.state;
    if (!activation || !isSlowed(table, who)) continue;
    Object.assign(activation, { slowed: true, actions: activation.actions - 1 });
    say(table, "slowed", who, {}, "warn");
  }
}

export function endPower(table: NecromundaTable, psyker: Fighter, power: Maintained, ending?: Ending): void {
  psyker.state.maintained = psyker.state.maintained.filter(({ id }) => id !== power.id);
  say(table, "powerEnds", psyker, { power: power.name });
  table.report({ type: "powerEnded", figure: psyker.id, power: power.name });
  for (const who of findAll(table, [psyker.id, ...power.targets])) {
    removeEffects(table, who, ({ cast, caster }) => cast === power.id && caster === psyker.id, ending);
  }
  if (power.zone?.kind === "slow") endSlowing(table);
}

export function removeEffects(
  table: NecromundaTable,
  who: Fighter,
  which: (effect: Effect) => boolean,
  ending?: Ending,
): void {
  const kinds = who.state.effects.filter(which).map(({ kind }) => kind);
  who.state.effects = who.state.effects.filter((effect) => !which(effect));
  if (kinds.includes("aloft") && !ending?.willingly) pin(table, who);
  if (kinds.includes("pet")) leaveBattle(table, who, "petLeaves");
  applyConsequences(table, who);
}

/** A fighter with no Toughness left goes Out of Action, and one who is down or Broken maintains no powers. */
export function applyConsequences(table: NecromundaTable, who: Fighter): void {
  const { state } = who;
  if (hasNoToughness(state)) takeOut(table, who, "noToughness");
  if (!isDown(state) && !state.broken) return;
  while (state.maintained[0]) endPower(table, who, state.maintained[0]);
}

/** `line` is a key under `necromunda.say`. */
export function takeOut(table: NecromundaTable, who: Fighter, line = "outOfAction"): void {
  if (!isInAction(who.state)) return;
  const pets = petsOf(table, who).filter(({ state }) => !findEffect(state, "pet"));
  disengage(table, who);
  who.state.webbed &&= who.state.status === "seriouslyInjured";
  who.state.casualty = true;
  Object.assign(who.state, { status: "outOfAction", ready: false, grouped: false, borrowed: null, blaze: false });
  say(table, line, who, {}, "bad");
  applyConsequences(table, who);
  // One that is Seriously Injured can't follow, and a summoned one lasts as long as its power.
  for (const pet of pets) if (!isDown(pet.state)) leaveBattle(table, pet, "followsOwner");
}

/** Takes a fighter off the battlefield unharmed. */
export function leaveBattle(table: NecromundaTable, who: Fighter, line: string): void {
  if (!isInAction(who.state)) return;
  const { casualty } = who.state;
  who.state.fled = true;
  takeOut(table, who, line);
  // Leaving shakes nobody.
  who.state.casualty = casualty;
}

export function injureSeriously(table: NecromundaTable, who: Fighter, { webbed = false } = {}): void {
  if (isDown(who.state)) return;
  disengage(table, who);
  Object.assign(who.state, { status: "seriouslyInjured", webbed, casualty: true });
  say(table, webbed ? "webbed" : "seriouslyInjured", who, {}, "bad");
  applyConsequences(table, who);
}

export function fleshWound(table: NecromundaTable, who: Fighter): void {
  if (!isInAction(who.state)) return;
  who.state.fleshWounds++;
  say(table, "fleshWound", who);
  applyConsequences(table, who);
}

export function rally(table: NecromundaTable, who: Fighter): void {
  who.state.broken = false;
  say(table, "rallies", who, {}, "good");
  table.report({ type: "rallied", figure: who.id });
}

export function inflict(table: NecromundaTable, who: Fighter, status: PowerStep["status"]): void {
  if (status === "pinned") return pin(table, who);
  if (!isInAction(who.state)) return;
  if (status === "blaze" && isFireproof(who)) return say(table, "fireproof", who, {}, "good");
  who.state[status] = true;
  if (status === "broken") who.state.ready = false;
  say(table, status, who, {}, "bad");
  applyConsequences(table, who);
}

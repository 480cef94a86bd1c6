// What a power's steps can leave on a fighter: lasting effects, healing, spare actions and empty guns.
import { clamp, figureInPlay, GM, group, isInUse, maybe, mention, number, oneOf, signed, text } from "../../core";
import { isFit } from "../campaign/fitness";
import { recordTakeOut } from "../campaign/take-outs";
import { ammoCheck, loadedProfile } from "../combat/ammo";
import { stat } from "../fighters/characteristics";
import { applyConsequences } from "../fighters/conditions";
import { areFriends } from "../fighters/sides";
import { isSlowed } from "../fighters/zones";
import { effect, newTurn, type Effect } from "../figure";
import { figureStage, type Fighter, type NecromundaTable } from "../game";
import type { PowerStep } from "../items";
import { groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { isInAction, isInPlay, turnOf } from "../stats";
import { isTurnedOn, type Cast } from "./cast";

export function newEffect(
  table: NecromundaTable,
  cast: Cast,
  step: PowerStep,
  kind: Effect["kind"],
  amount: number,
): Effect {
  return {
    id: table.newId(),
    cast: cast.power.continuous ? cast.id : "",
    caster: cast.who,
    name: (kind === "weapon" && step.text) || cast.power.name,
    kind,
    stat: step.stat,
    amount: clamp(amount, kind === "ward" ? 2 : -200, 200),
    profile: kind === "weapon" || kind === "unarmed" ? step.profile : null,
  };
}

/** Its power may have ended while the card was waiting. */
const hasLapsed = (table: NecromundaTable, { cast, caster }: Effect) =>
  !!cast && !table.find(caster)?.state.maintained.some(({ id }) => id === cast);

export function addEffect(table: NecromundaTable, who: Fighter, effect: Effect): void {
  const { state } = who;
  const { kind, name, amount } = effect;
  if (hasLapsed(table, effect) || (kind === "pet" ? !isFit(state) : !isInAction(state))) return;
  if (kind === "reroll") state.rerolls = clamp(state.rerolls + amount, 0, 99);
  else state.effects.push(effect);
  if (kind === "pet") state.side = table.find(effect.caster)?.state.side ?? state.side;
  if (kind === "pet" && !isInAction(state)) state.status = "active";
  if (kind === "aloft" && state.status === "pinned") state.status = "active";
  const lasts = phraseOf(effect.cast ? "say.whileHeld" : "say.forGame");
  say(table, `gains.${kind}`, who, {
    name,
    amount,
    change: signed(amount),
    stat: phraseOf(`stat.${effect.stat}`),
    lasts,
  });
  applyConsequences(table, who);
  recordTakeOut(table, who, effect.caster);
}

/** Adds a modifier, after asking the psyker if it could go on either of two characteristics. */
export const pickStat = figureStage(
  "pickStat",
  { effect, orStat: maybe(stat) },
  {
    input: group({ stat }),
    lasts: "action",
    restsOn: (table, who, { effect }) => [
      figureInPlay(table, who.id),
      groundAbout(!hasLapsed(table, effect), "powerGone", who, { power: effect.name }),
    ],
    offers(_, who, { effect, orStat }) {
      if (!orStat || orStat === effect.stat) return [];
      const prompt = phraseAbout("ask.pickStat", who, { change: signed(effect.amount) });
      const choices = [{ label: phraseOf(`stat.${orStat}`), input: { stat: orStat } }];
      return [{ who: effect.caster, prompt, choices, pass: phraseOf(`stat.${effect.stat}`) }];
    },
    answer: (table, who, { effect }, { stat }) => addEffect(table, who, { ...effect, stat }),
    otherwise: (table, who, { effect }) => addEffect(table, who, effect),
  },
);

const lostWounds = ({ state }: Fighter) => state.wounds.max - state.wounds.value;

function healWounds(table: NecromundaTable, who: Fighter, amount: number): void {
  const count = Math.max(0, Math.min(amount, lostWounds(who)));
  who.state.wounds.value += count;
  say(table, count ? "mends" : "whole", who, { count }, "good");
}

function healFleshWounds(table: NecromundaTable, who: Fighter, amount: number): void {
  const count = Math.max(0, Math.min(amount, who.state.fleshWounds));
  who.state.fleshWounds -= count;
  say(table, count ? "mendsFlesh" : "whole", who, { count }, "good");
}

const hasBothKinds = (who: Fighter) => lostWounds(who) > 0 && who.state.fleshWounds > 0;

/** Asks the psyker only if the fighter has lost Wounds and has Flesh Wounds too. */
export const heal = figureStage(
  "heal",
  { by: text(), amount: number() },
  {
    input: group({ what: oneOf(["flesh"], "necromunda.mend") }),
    lasts: "action",
    restsOn: (table, who) => [figureInPlay(table, who.id), groundAbout(hasBothKinds(who), "oneKind", who)],
    offers(_, who, { by, amount }) {
      if (!hasBothKinds(who)) return [];
      const choices = [{ label: phraseOf("mend.flesh"), input: {} }];
      return [{ who: by, prompt: phraseAbout("ask.heal", who, { amount }), choices, pass: phraseOf("mend.wounds") }];
    },
    answer: (table, who, { amount }) => healFleshWounds(table, who, amount),
    otherwise(table, who, { amount }) {
      if (isInAction(who.state)) (lostWounds(who) > 0 ? healWounds : healFleshWounds)(table, who, amount);
    },
  },
);

const loadedGuns = (who: Fighter) => who.items("weapon").filter((gun) => isInUse(gun) && loadedProfile(who, gun.id));

/** Forces an Ammo check, after asking the psyker if the fighter has several loaded guns. */
export const pickWeapon = figureStage(
  "pickWeapon",
  { by: text() },
  {
    input: group({ weapon: text() }),
    lasts: "action",
    restsOn: (table, who) => [figureInPlay(table, who.id), groundAbout(loadedGuns(who).length > 1, "oneGun", who)],
    offers(_, who, { by }) {
      const [first, ...choices] = loadedGuns(who).map(({ id, name }) => ({
        label: phraseOf("named", { name }),
        input: { weapon: id },
      }));
      if (!first || choices.length === 0) return [];
      return [{ who: by, prompt: phraseAbout("ask.pickWeapon", who), choices, pass: first.label }];
    },
    answer: (_, who, { by }, { weapon }) => [ammoCheck({ who: who.id, weapon, rival: by })],
    otherwise(table, who, { by }) {
      if (!isInAction(who.state)) return;
      const [gun] = loadedGuns(who);
      return gun ? [ammoCheck({ who: who.id, weapon: gun.id, rival: by })] : say(table, "nothingToJam", who);
    },
  },
);

/** More actions for the psyker, or a turn out of sequence for someone else. A psyker turned on itself is the GM's. */
export function grantActions(
  table: NecromundaTable,
  psyker: Fighter,
  who: Fighter,
  cast: Cast,
  { on, pinAfter }: PowerStep,
  amount: number,
): void {
  const own = who === psyker && (on === "psyker" || !isTurnedOn(cast, [who.id]));
  const turn = own ? turnOf(who.state) : null;
  const count = Math.min(99, !own && isSlowed(table, who) ? 1 : amount);
  const by = own ? "" : who === psyker ? GM : psyker.id;
  const shared = who !== psyker && cast.power.nature === "beneficial" && areFriends(table, psyker, who);
  if (turn) Object.assign(turn, { actions: Math.min(99, turn.actions + count), pinAfter: turn.pinAfter || pinAfter });
  else who.state.borrowed = newTurn({ actions: count, by, shared, outlasts: !isInPlay(psyker.state), pinAfter });
  say(table, own ? "extraActions" : "borrowed", who, { count, by: by === GM ? phraseOf("gm") : mention(psyker) });
}

import { clamp, GM, group, mention, signed, text } from "../../core";
import { question, type Subject, type Task, type Tasks } from "../agenda";
import type { Cast } from "./casting";
import { reckon } from "../fighters/conditions";
import type { Effect } from "../figure";
import { about, tell, word, type Fighter, type Table } from "../game";
import { choice, stat, type Step } from "../items";
import { ammoCheck } from "../combat/shooting";
import { isSlowed } from "../fighters/sides";
import { onTable, turnOf } from "../stats";

/** The steps that leave something on a fighter: modifiers, tokens, healing, spare actions and empty guns. */
export function effectOf(table: Table, cast: Cast, step: Step, kind: Effect["kind"], amount: number): Effect {
  const armed = kind === "weapon" || kind === "unarmed";
  return {
    id: table.newId(),
    cast: cast.power.continuous ? cast.id : "",
    caster: cast.who,
    name: (kind === "weapon" && step.text) || cast.power.name,
    kind,
    stat: step.stat,
    amount: clamp(amount, -200, 200),
    profile: armed ? step.profile : null,
  };
}

/** False if its power ended while the card was waiting. */
const stillHeld = (table: Table, { cast, caster }: Effect) =>
  !cast || !!table.find(caster)?.state.maintained.some(({ id }) => id === cast);

export function bestow(table: Table, who: Fighter, effect: Effect): void {
  const { state } = who;
  const { kind, name, amount } = effect;
  if (!stillHeld(table, effect)) return;
  if (kind === "reroll") state.rerolls = clamp(state.rerolls + amount, 0, 99);
  else state.effects.push(effect);
  if (kind === "pet") state.side = table.find(effect.caster)?.state.side ?? state.side;
  if (kind === "pet" && !onTable(state)) state.status = "active";
  if (kind === "aloft" && state.status === "pinned") state.status = "active";
  const lasts = word(effect.cast ? "say.whileHeld" : "say.forGame");
  tell(table, `gains.${kind}`, who, { name, amount, change: signed(amount), stat: word(`stat.${effect.stat}`), lasts });
  reckon(table, who);
}

export const modify = question("pickStat", {
  input: group({ stat }),
  offers(_, who, { effect, orStat }: Subject & { effect: Effect; orStat: Step["orStat"] }) {
    if (!orStat || orStat === effect.stat) return [];
    const prompt = about("ask.pickStat", who, { change: signed(effect.amount) });
    const choices = [{ label: word(`stat.${orStat}`), input: { stat: orStat } }];
    return [{ who: effect.caster, prompt, choices, pass: word(`stat.${effect.stat}`) }];
  },
  answer: (table, who, { effect }, picked) => bestow(table, who, { ...effect, ...picked }),
  otherwise: (table, who, { effect }) => bestow(table, who, effect),
});

function mend(table: Table, who: Fighter, amount: number, flesh: boolean): void {
  const { state } = who;
  const count = Math.max(0, Math.min(amount, flesh ? state.fleshWounds : state.wounds.max - state.wounds.value));
  if (flesh) state.fleshWounds -= count;
  else state.wounds.value += count;
  tell(table, count ? (flesh ? "mendsFlesh" : "mends") : "whole", who, { count }, "good");
}

const isHurt = ({ state }: Fighter) => state.wounds.value < state.wounds.max;

export const heal = question("heal", {
  input: group({ what: choice("mend", ["flesh"]) }),
  offers(_, who, { by, amount }: Subject & { by: string; amount: number }) {
    if (!isHurt(who) || !who.state.fleshWounds) return [];
    const choices = [{ label: word("mend.flesh"), input: {} }];
    return [{ who: by, prompt: about("ask.heal", who, { amount }), choices, pass: word("mend.wounds") }];
  },
  answer: (table, who, { amount }) => mend(table, who, amount, true),
  otherwise: (table, who, { amount }) => mend(table, who, amount, !isHurt(who)),
});

const loaded = (who: Fighter) => who.items("weapon").filter(({ state }) => state.profile.ammo && !state.outOfAmmo);

export const curse = question("pickWeapon", {
  input: group({ weapon: text() }),
  offers(_, who, { by }: Subject & { by: string }) {
    const [first, ...rest] = loaded(who).map(({ id, name }) => ({
      label: word("named", { name }),
      input: { weapon: id },
    }));
    return first && rest.length
      ? [{ who: by, prompt: about("ask.pickWeapon", who), choices: rest, pass: first.label }]
      : [];
  },
  answer: (_, who, { by }, { weapon }): Task[] => [ammoCheck({ who: who.id, weapon, rival: by })],
  otherwise(table, who, { by }): Tasks {
    const [gun] = loaded(who);
    return gun ? [ammoCheck({ who: who.id, weapon: gun.id, rival: by })] : tell(table, "nothingToJam", who);
  },
});

/** More actions for the psyker, or a turn out of sequence for someone else. A psyker turned on itself is the GM's. */
export function grantActions(
  table: Table,
  psyker: Fighter,
  who: Fighter,
  cast: Cast,
  amount: number,
  pinAfter: boolean,
): void {
  const own = who === psyker && cast.power.nature === "beneficial";
  const turn = own ? turnOf(who.state) : null;
  const count = Math.max(0, !own && isSlowed(table, who) ? Math.min(1, amount) : amount);
  const by = own ? "" : who === psyker ? GM : psyker.id;
  if (turn) turn.actions = Math.min(99, turn.actions + count);
  else if (count) who.state.borrowed = { actions: Math.min(99, count), used: [], by, pinAfter, sanityTest: false };
  tell(table, own ? "extraActions" : "borrowed", who, { count, by: by === GM ? word("gm") : mention(psyker) });
}

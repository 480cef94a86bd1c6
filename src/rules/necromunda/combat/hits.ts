import { forObservers, group, mention, sum } from "../../core";
import { question, task, type Subject, type Task, type Tasks } from "../agenda";
import { fleshWound, inflict, injureSeriously, pin, takeOut } from "../fighters/conditions";
import { about, tell, word, type Fighter, type Table } from "../game";
import { check, risk, rolled } from "../dice/rerolls";
import { boonOf, onTable, statOf } from "../stats";
import type { Profile } from "../weapon";
import { INJURIES, injuryDice, injuryOf, toSave, toWound, type Force, type Injury } from "../charts";

/** One hit on its way through wound, save, damage and injury. */
export interface Hit extends Subject, Force {
  /** The attacker. Only an attack has an arc for a ward to face. */
  from?: string;
  traits?: Partial<Profile["traits"]>;
  /** It wounds with no roll. */
  sure?: boolean;
  ignoresArmour?: boolean;
  cover?: number;
  /** The ward's save, once it is known to face the attack. */
  ward?: number;
}

const armourOf = ({ state }: Fighter, hit: Hit) => (hit.ignoresArmour ? 7 : toSave(state.save, hit.ap ?? 0, hit.cover));

function applyInjuries(table: Table, who: Fighter, injuries: readonly Injury[]): void {
  if (injuries.includes("out")) return takeOut(table, who);
  for (const injury of injuries) if (injury === "flesh") fleshWound(table, who);
  if (injuries.includes("serious")) injureSeriously(table, who);
}

const pulverise = rolled("pulverise", (table, who, { injuries, from }: Hit & { injuries: Injury[] }) => {
  const needs = Math.min(6, statOf(who.state, "toughness"));
  const crush = (crushed: boolean) =>
    applyInjuries(table, who, crushed ? injuries.with(injuries.indexOf("flesh"), "serious") : injuries);
  return risk(word("roll.pulverise"), needs, crush, from);
});

const injure = rolled("injure", (table, who, { hit, count }: Subject & { hit: Hit; count: number }) => ({
  count,
  label: about("roll.injury", who),
  rival: hit.from,
  worth: (faces) => -sum(faces.map((face) => INJURIES.indexOf(injuryOf(face)))),
  apply(faces) {
    const injuries = faces.map(injuryOf);
    const crushable = hit.traits?.pulverise && injuries.includes("flesh") && !injuries.includes("out");
    return crushable ? [pulverise({ ...hit, injuries })] : applyInjuries(table, who, injuries);
  },
}));

function damage(table: Table, who: Fighter, hit: Hit): Tasks {
  const { wounds } = who.state;
  const count = injuryDice(wounds.value, hit.damage);
  wounds.value = Math.max(0, wounds.value - hit.damage);
  tell(table, "damage", who, { count: hit.damage }, "bad");
  if (!count) return;
  return hit.traits?.melta ? takeOut(table, who, "melta") : [injure({ who: who.id, hit, count })];
}

const save = rolled("save", (table, who, { hit }: Subject & { hit: Hit }) => {
  const armour = armourOf(who, hit);
  const needs = Math.min(armour, hit.ward ?? 7);
  if (needs > 6) return damage(table, who, hit);
  const label = about(needs < armour ? "roll.ward" : "roll.save", who, { needs: forObservers(who, needs) });
  return check(
    label,
    needs,
    (saved) => (saved ? tell(table, "saved", who, {}, "good") : damage(table, who, hit)),
    hit.from,
  );
});

const wound = rolled("wound", (table, who, { hit }: Subject & { hit: Hit }) => {
  if (!onTable(who.state) || hit.damage < 1) return;
  const saving = [save({ who: who.id, hit })];
  if (hit.sure) return saving;
  const toughness = statOf(who.state, "toughness");
  const needs = toWound(hit.strength, toughness);
  const label = word("roll.wound", {
    strength: hit.strength,
    toughness: forObservers(who, toughness),
    needs: forObservers(who, needs),
  });
  return risk(label, needs, (wounded) => (wounded ? saving : tell(table, "unhurt", who)), hit.from);
});

const ignite = rolled("ignite", (table, who, { from }: Hit) => {
  if (!onTable(who.state) || who.state.blaze) return;
  return risk(word("roll.blaze"), 4, (alight) => (alight ? inflict(table, who, "blaze") : undefined), from);
});

const landAll = (hits: readonly Hit[], ward = 7): Task[] =>
  hits.flatMap((hit) => [wound({ who: hit.who, hit: { ...hit, ward } }), ...(hit.traits?.blaze ? [ignite(hit)] : [])]);

const frontArc = question("frontArc", {
  input: group({}),
  offers(table, who, { hits: [hit] }: Subject & { hits: Hit[] }) {
    const ward = boonOf(who.state, "ward");
    const attacker = hit?.from !== who.id && table.find(hit?.from ?? "");
    if (!hit || !ward || !attacker || ward.amount >= armourOf(who, hit)) return [];
    const prompt = about("ask.frontArc", who, { attacker: mention(attacker), power: ward.name });
    return [{ who: who.id, prompt, choices: [{ label: word("ask.inFront"), input: {} }], pass: word("ask.behind") }];
  },
  answer: (_, who, { hits }) => landAll(hits, boonOf(who.state, "ward")?.amount),
  otherwise: (_, __, { hits }) => landAll(hits),
});

/** The way into the pipeline: `count` like hits on one fighter, of which the first `shocks` wound with no roll. */
export const strike = task(
  "strike",
  (table, who, { count = 1, shocks = 0, ...hit }: Hit & { count?: number; shocks?: number }) => {
    if (!onTable(who.state) || count < 1) return;
    if (!hit.sure) tell(table, "hits", who, { count, strength: hit.strength, ap: hit.ap || "–", damage: hit.damage });
    const hits = Array.from({ length: count }, (_, at) => (at < shocks ? { ...hit, sure: true } : hit));
    return [frontArc({ who: who.id, hits })];
  },
);

/** Wounds that armour can't stop. A ward can, if they come `from` an attacker. */
export const wounds = (who: string, damage: number, from?: string): Task =>
  strike({ who, strength: 0, damage, sure: true, ignoresArmour: true, ...(from && { from }) });

export const pinned = task("pin", (table, who) => pin(table, who));

export function forceOf({ state }: Fighter, { strength, addsStrength, ap, damage, traits }: Profile) {
  return { strength: Math.max(0, strength + (addsStrength ? statOf(state, "strength") : 0)), ap, damage, traits };
}

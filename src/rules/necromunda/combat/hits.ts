// A hit goes through the wound roll, the save, damage and the Injury dice. Each task here is about the fighter who is hit.
import type { Task, Tasks, Value } from "../../core";
import {
  angleFromFront,
  flag,
  forObservers,
  group,
  list,
  mention,
  nothing,
  number,
  oneOf,
  optional,
  range,
  sum,
  text,
} from "../../core";
import { recordingTakeOut } from "../campaign/take-outs";
import { INJURIES, injuryDice, injuryOf, toSave, toWound, type Injury } from "../charts";
import { hopeToMiss, hopeToReach, rollTask } from "../dice/rerolls";
import { fleshWound, inflict, injureSeriously, takeOut } from "../fighters/conditions";
import { figureStage, figureTask, type Fighter, type NecromundaTable } from "../game";
import { traits } from "../items";
import { groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { findEffect, isInAction, statOf } from "../stats";

const NO_SAVE = 7;
/** In degrees. */
const FRONT_ARC = 90;

const hitFields = {
  strength: number(),
  ap: optional(number()),
  damage: number(),
  traits: optional(traits),
  /** The attacker. Only an attack has an arc for a ward to face. */
  from: optional(text()),
  /** Where on the map it comes from, if not from the attacker. */
  source: optional(group({ x: number(), y: number() })),
  /** It wounds with no roll. */
  sure: optional(flag()),
  ignoresArmour: optional(flag()),
  cover: optional(number()),
  /** The ward's save, once it is known to face the attack. */
  ward: optional(number()),
};
const hitShape = group(hitFields);
type Hit = Value<typeof hitShape>;

const armourSave = ({ state }: Fighter, hit: Hit) =>
  hit.ignoresArmour ? NO_SAVE : toSave(state.save, hit.ap ?? 0, hit.cover);

function applyInjuries(table: NecromundaTable, who: Fighter, injuries: readonly Injury[]): void {
  if (injuries.includes("out")) return takeOut(table, who);
  for (const injury of injuries) if (injury === "flesh") fleshWound(table, who);
  if (injuries.includes("serious")) injureSeriously(table, who);
}

const pulverise = rollTask(
  "pulverise",
  { injuries: list(oneOf(INJURIES, "")), from: optional(text()) },
  (table, who, { injuries, from }) =>
    hopeToMiss({
      label: phraseOf("roll.pulverise"),
      needs: Math.min(6, statOf(who.state, "toughness")),
      rival: from,
      apply: (crushed) =>
        applyInjuries(table, who, crushed ? injuries.with(injuries.indexOf("flesh"), "serious") : injuries),
    }),
);

const injure = rollTask("injure", { hit: hitShape, count: number() }, (table, who, { hit, count }) =>
  !isInAction(who.state)
    ? []
    : {
        count,
        label: phraseAbout("roll.injury", who),
        rival: hit.from,
        alike: { face: injuryOf },
        worth: (faces) => -sum(faces.map((face) => INJURIES.indexOf(injuryOf(face)))),
        apply(faces) {
          const injuries = faces.map(injuryOf);
          const crushable = hit.traits?.pulverise && injuries.includes("flesh") && !injuries.includes("out");
          return crushable
            ? [pulverise({ who: who.id, injuries, from: hit.from })]
            : applyInjuries(table, who, injuries);
        },
      },
);

function takeDamage(table: NecromundaTable, who: Fighter, hit: Hit): Tasks {
  const { wounds } = who.state;
  const count = injuryDice(wounds.value, hit.damage);
  wounds.value = Math.max(0, wounds.value - hit.damage);
  say(table, "damage", who, { count: hit.damage }, "bad");
  table.report({ type: "damaged", figure: who.id, amount: hit.damage });
  if (!count) return;
  return hit.traits?.melta ? takeOut(table, who, "melta") : [injure({ who: who.id, hit, count })];
}

const save = rollTask("save", { hit: hitShape }, (table, who, { hit }) => {
  if (!isInAction(who.state)) return;
  const armour = armourSave(who, hit);
  const needs = Math.min(armour, hit.ward ?? NO_SAVE);
  if (needs >= NO_SAVE) return takeDamage(table, who, hit);
  return hopeToReach({
    label: phraseAbout(needs < armour ? "roll.ward" : "roll.save", who, { needs: forObservers(who, needs) }),
    needs,
    rival: hit.from,
    apply: (saved) => (saved ? say(table, "saved", who, {}, "good") : takeDamage(table, who, hit)),
  });
});

const wound = rollTask("wound", { hit: hitShape }, (table, who, { hit }) => {
  if (!isInAction(who.state) || hit.damage < 1) return;
  const saving = [save({ who: who.id, hit })];
  if (hit.sure) return saving;
  const { strength } = hit;
  const toughness = statOf(who.state, "toughness");
  const needs = toWound(strength, toughness);
  return hopeToMiss({
    label: phraseOf("roll.wound", {
      strength,
      toughness: forObservers(who, toughness),
      needs: forObservers(who, needs),
    }),
    needs,
    rival: hit.from,
    apply: (wounded) => (wounded ? saving : say(table, "unhurt", who)),
  });
});

const ignite = rollTask("ignite", { from: optional(text()) }, (table, who, { from }) => {
  if (!isInAction(who.state) || who.state.blaze) return;
  return hopeToMiss({
    label: phraseOf("roll.blaze"),
    needs: 4,
    rival: from,
    apply: (alight) => (alight ? inflict(table, who, "blaze") : undefined),
  });
});

const resolveHits = ({ id: who }: Fighter, hits: readonly Hit[], ward?: number): Task[] =>
  hits.flatMap((hit) => [
    wound({ who, hit: ward ? { ...hit, ward } : hit }),
    ...(hit.traits?.blaze ? [ignite({ who, from: hit.from })] : []),
  ]);

/** A natural 1 always fails. */
function wardOf({ state }: Fighter) {
  const ward = findEffect(state, "ward");
  return ward && { name: ward.name, save: Math.max(2, ward.amount) };
}

/** The ward that a hit may meet: only an attack has an arc, and better armour is used instead. */
function wardAgainst(table: NecromundaTable, who: Fighter, hit: Hit | undefined) {
  const ward = wardOf(who);
  const attacker = hit?.from !== who.id && table.find(hit?.from ?? "");
  return hit && ward && attacker && ward.save < armourSave(who, hit) ? { ...ward, attacker, hit } : null;
}

export const frontArc = figureStage(
  "frontArc",
  { hits: list(hitShape) },
  {
    input: nothing,
    lasts: "action",
    offers(table, who, { hits: [hit] }) {
      const ward = wardAgainst(table, who, hit);
      if (!ward) return [];
      const prompt = phraseAbout("ask.frontArc", who, { attacker: mention(ward.attacker), power: ward.name });
      const choices = [{ label: phraseOf("ask.inFront"), input: {} }];
      return [{ who: who.id, prompt, choices, pass: phraseOf("ask.behind") }];
    },
    restsOn: (_, who) => [groundAbout(!!wardOf(who), "noWard", who)],
    answer: (_, who, { hits }) => resolveHits(who, hits, wardOf(who)?.save),
    otherwise: (_, who, { hits }) => resolveHits(who, hits),
  },
);

/** The token's facing says whether the ward counts. Where the map can't tell, its bearer is asked. */
function meetWard(table: NecromundaTable, who: Fighter, hits: Hit[]): Task[] {
  const ward = wardAgainst(table, who, hits[0]);
  const angle = ward && angleFromFront(table, who, ward.hit.source ?? ward.attacker);
  if (!ward || angle === null) return [frontArc({ who: who.id, hits })];
  const isInFront = angle <= FRONT_ARC / 2;
  say(table, isInFront ? "inArc" : "outOfArc", who, { power: ward.name }, "quiet");
  return resolveHits(who, hits, isInFront ? ward.save : undefined);
}

/** Where every hit starts: `count` like hits on one fighter, of which the first `shocks` wound with no roll. `by` causes one that is no attack. */
export const strike = figureTask(
  "strike",
  { ...hitFields, count: optional(number()), shocks: optional(number()), by: optional(text()) },
  (table, who, { count = 1, shocks = 0, by, ...hit }) => {
    if (!isInAction(who.state) || count < 1) return;
    if (!hit.sure) say(table, "hits", who, { count, strength: hit.strength, ap: hit.ap || "–", damage: hit.damage });
    const hits = range(0, count - 1).map((at) => (at < shocks ? { ...hit, sure: true } : hit));
    const tasks = wardOf(who) ? meetWard(table, who, hits) : resolveHits(who, hits);
    return [...tasks, ...recordingTakeOut(table, who, by ?? hit.from)];
  },
);

/** Wounds that armour can't stop. A ward can, if they come `from` an attacker. */
export const directWounds = (who: string, damage: number, from?: string): Task =>
  strike({ who, strength: 0, damage, sure: true, ignoresArmour: true, from });

// A hit goes through the wound roll and the save. Each task here is about the fighter who is hit.
import type { Task } from "../../core";
import { forObservers, list, mention, nothing, number, optional, range, text } from "../../core";
import { recordingTakeOut } from "../campaign/take-outs";
import { toSave, toWound } from "../charts";
import { hopeToMiss, hopeToReach, rollTask } from "../dice/rerolls";
import { isOutsideArc } from "../fighters/arcs";
import { inflict } from "../fighters/conditions";
import { hasFrontSave, isFireproof, NO_SAVE, saveOf } from "../fighters/protection";
import { figureStage, figureTask, type Fighter, type NecromundaTable } from "../game";
import { groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { standing } from "../standing";
import { findEffect, isInAction, statOf } from "../stats";
import { hitFields, hitShape, isPoison, type Hit } from "./hit";
import { takeDamage } from "./injuries";

const allowsNoSave = ({ traits }: Hit) => !!traits && (traits.gas || traits.web);

function armourSave(who: Fighter, hit: Hit): number {
  if (hit.ignoresArmour) return NO_SAVE;
  const armour = saveOf(who, { inFront: hit.inFront, blast: hit.blast || hit.traits?.template });
  return Math.min(NO_SAVE, toSave(armour, hit.ap ?? 0, hit.cover));
}

const save = rollTask("save", { hit: hitShape }, (table, who, { hit }) => {
  if (!isInAction(who.state)) return;
  const armour = armourSave(who, hit);
  const needs = Math.min(armour, hit.ward ?? NO_SAVE);
  if (needs >= NO_SAVE || allowsNoSave(hit)) return takeDamage(table, who, hit);
  return hopeToReach({
    label: phraseAbout(needs < armour ? "roll.ward" : "roll.save", who, { needs: forObservers(who, needs) }),
    needs,
    rival: hit.from,
    apply: (saved) => (saved ? say(table, "saved", who, {}, "good") : takeDamage(table, who, hit)),
  });
});

const wound = rollTask("wound", { hit: hitShape }, (table, who, { hit }) => {
  const { strength, damage, traits } = hit;
  if (!isInAction(who.state) || (damage < 1 && !isPoison(traits) && !traits?.web)) return;
  if (hit.sure) return [save({ who: who.id, hit })];
  const toughness = statOf(who.state, "toughness");
  const needs = isPoison(traits) ? Math.min(6, toughness) : toWound(strength, toughness);
  const rends = (face: number) => face === 6 && !isPoison(traits) && !!traits?.rending;
  return hopeToMiss({
    label: phraseOf(isPoison(traits) ? "roll.poison" : "roll.wound", {
      strength,
      toughness: forObservers(who, toughness),
      needs: forObservers(who, needs),
    }),
    needs,
    likeness: rends,
    rival: hit.from,
    apply(wounded, face) {
      if (!wounded) return say(table, "unhurt", who);
      if (rends(face)) say(table, "rending", who);
      return [save({ who: who.id, hit: rends(face) ? { ...hit, damage: damage + 1 } : hit })];
    },
  });
});

const ignite = rollTask("ignite", { from: optional(text()) }, (table, who, { from }) => {
  if (!isInAction(who.state) || who.state.blaze) return;
  if (isFireproof(who)) return say(table, "fireproof", who, {}, "good");
  return hopeToMiss({
    label: phraseOf("roll.blaze"),
    needs: 4,
    rival: from,
    apply: (alight) => (alight ? inflict(table, who, "blaze") : undefined),
  });
});

/** A natural 1 always fails. */
function wardOf({ state }: Fighter) {
  const ward = findEffect(state, "ward");
  return ward && { name: ward.name, save: Math.max(2, ward.amount) };
}

function resolveHits(who: Fighter, hits: readonly Hit[], inFront = false): Task[] {
  const ward = inFront && wardOf(who)?.save;
  return hits.flatMap((hit) => [
    wound({ who: who.id, hit: inFront ? { ...hit, inFront, ...(ward && { ward }) } : hit }),
    ...(hit.traits?.blaze ? [ignite({ who: who.id, from: hit.from })] : []),
  ]);
}

const guardsFront = (who: Fighter) => !!wardOf(who) || hasFrontSave(who);

/** The ward or armour that would give a better save if these hits came from the front. Only an attack has an arc. */
function frontGuard(table: NecromundaTable, who: Fighter, hits: readonly Hit[]) {
  const [[hit], ward] = [hits, wardOf(who)];
  const attacker = hit?.from !== who.id && table.find(hit?.from ?? "");
  if (!hit || !attacker || allowsNoSave(hit)) return null;
  const isWarded = ward && hits.some((each) => ward.save < armourSave(who, each));
  const isThicker = hits.some((each) => armourSave(who, { ...each, inFront: true }) < armourSave(who, each));
  return isWarded || isThicker ? { name: isWarded ? ward.name : phraseOf("frontArmour"), attacker, hit } : null;
}

export const frontArc = figureStage(
  "frontArc",
  { hits: list(hitShape) },
  {
    input: nothing,
    lasts: "action",
    offers(table, who, { hits }) {
      const guard = frontGuard(table, who, hits);
      if (!guard) return [];
      const prompt = phraseAbout("ask.frontArc", who, { attacker: mention(guard.attacker), power: guard.name });
      const choices = [{ label: phraseOf("ask.inFront"), input: {} }];
      return [
        { who: who.id, prompt, choices, pass: phraseOf("ask.behind"), standing: standing("alwaysInFront", true, {}) },
      ];
    },
    restsOn: (_, who) => [groundAbout(guardsFront(who), "noWard", who)],
    answer: (_, who, { hits }) => resolveHits(who, hits, true),
    otherwise: (_, who, { hits }) => resolveHits(who, hits),
  },
);

/** The token's facing says whether the attack is in front. Where the map can't tell, the fighter is asked. */
function meetFront(table: NecromundaTable, who: Fighter, hits: Hit[]): Task[] {
  const guard = frontGuard(table, who, hits);
  if (!guard) return resolveHits(who, hits);
  const { source, fromBehind } = guard.hit;
  // A marker that lies right over the fighter has no direction of its own.
  const measured = (source && isOutsideArc(table, who, source)) ?? isOutsideArc(table, who, guard.attacker);
  const isOutside = measured ?? (fromBehind || null);
  if (isOutside === null) return [frontArc({ who: who.id, hits })];
  say(table, isOutside ? "outOfArc" : "inArc", who, { power: guard.name }, "quiet");
  return resolveHits(who, hits, !isOutside);
}

/**
 * Where every hit starts: `count` like hits on one fighter. The first `shocks` of them wound with no roll, and the first
 * `sixes` were natural 6s to hit. `by` causes one that is no attack.
 */
export const strike = figureTask(
  "strike",
  {
    ...hitFields,
    count: optional(number()),
    shocks: optional(number()),
    sixes: optional(number()),
    by: optional(text()),
  },
  (table, who, { count = 1, shocks = 0, sixes = 0, by, ...hit }) => {
    if (!isInAction(who.state) || count < 1) return;
    const { strength, ap, damage, traits } = hit;
    if (!hit.sure)
      say(table, isPoison(traits) ? "poisonHits" : "hits", who, { count, strength, ap: ap || "–", damage });
    if (traits?.concussion && !who.state.concussed) {
      who.state.concussed = true;
      say(table, "concussed", who, {}, "bad");
    }
    const powered = traits?.power ? sixes : 0;
    if (powered) say(table, "powerHits", who, { count: powered });
    const hits = range(0, count - 1).map((at) => ({
      ...hit,
      ...(at < shocks && { sure: true }),
      ...(at < powered && { damage: damage + 1, ignoresArmour: true }),
    }));
    const tasks = guardsFront(who) ? meetFront(table, who, hits) : resolveHits(who, hits);
    return [...tasks, ...recordingTakeOut(who, by ?? hit.from)];
  },
);

/** Wounds that armour can't stop. A ward can, if they come `from` an attacker. */
export const directWounds = (who: string, damage: number, from?: string): Task =>
  strike({ who, strength: 0, damage, sure: true, ignoresArmour: true, from });

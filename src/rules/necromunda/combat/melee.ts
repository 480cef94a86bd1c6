// One fighter's attacks in close combat, and the Reaction attacks that answer them.
import type { Task, TaskData, Tasks } from "../../core";
import {
  figureInPlay,
  flag,
  forObservers,
  group,
  list,
  mention,
  number,
  optional,
  signed,
  sum,
  text,
  turnToFace,
} from "../../core";
import { toHit } from "../charts";
import { rollTask, type DiceRoll } from "../dice/rerolls";
import { isOutsideArc } from "../fighters/arcs";
import { areEngaged, assistsOf, interferenceWith } from "../fighters/engagement";
import { findAll, idsOf } from "../fighters/ids";
import { figureStage, figureTask, type Fighter, type NecromundaTable } from "../game";
import { groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { standing } from "../standing";
import { isProne, isUp, statOf } from "../stats";
import { closeWeapons, findCloseWeapon, isSidearm, secondWeapons, shareDice } from "./close-weapons";
import { afterFight } from "./coup";
import { knockBack, woundWith } from "./knockback";
import { blow, blowOf, likenessOf, parriedBlows, parry, type Blow } from "./parry";
import { reachOf } from "./reach";
import { sidearmShot } from "./shooting";
import { bareHands, forceOf, weaponName, type Weapon } from "./weapons";

/** What all of a fighter's dice in one fight have in common. */
const boutFields = {
  target: text(),
  reaction: optional(flag()),
  /** The inches that a Versatile weapon strikes across. */
  gap: optional(number()),
  /** It attacks from outside the target's arc. */
  fromBehind: optional(flag()),
  /** The players have said that Knockback has no room. */
  cornered: optional(flag()),
};
type Bout = TaskData<typeof boutFields>;

function boutOf({ who, target, reaction, gap, fromBehind, cornered }: Bout): Bout {
  return { who, target, reaction, gap, fromBehind, cornered };
}

/** One weapon's hits. Those that knock the target back do so together, and only they gain if it is blocked. */
function strikesWith(who: Fighter, target: Fighter, weapon: Weapon, own: readonly Blow[], bout: Bout): Task[] {
  const { fromBehind, cornered = false } = bout;
  if (isSidearm(weapon)) return own.map((each) => sidearmShot(who, weapon, each, target.id, cornered));
  const { traits } = weapon.profile;
  const force = forceOf(who, weapon.profile);
  const strength = force.strength + Number(traits.backstab && !!fromBehind);
  return [true, false].flatMap((knocks) => {
    const alike = own.filter((each) => each.hit && !!each.knocks === knocks);
    if (alike.length === 0) return [];
    const [count, sixes] = [alike.length, alike.filter(({ six }) => six).length];
    const hits = { ...force, strength, count, shocks: traits.shock ? sixes : 0, sixes, from: who.id, fromBehind };
    return knocks ? knockBack({ who: target.id, hits, cornered }) : woundWith(target, hits);
  });
}

function landBlows(table: NecromundaTable, who: Fighter, target: Fighter, blows: readonly Blow[], bout: Bout): Task[] {
  const hit = blows.some((each) => each.hit);
  if (!hit) say(table, "blowsMiss", who);
  table.report({ type: "attacked", figure: who.id, target: target.id, hit });
  const used = [...new Set(blows.map(({ weapon }) => weapon))].flatMap((id) => findCloseWeapon(who, id) ?? []);
  const blowsOf = ({ id }: Weapon) => blows.filter(({ weapon }) => weapon === id);
  const hasSixWith = (trait: "disarm" | "entangle") =>
    used.some((weapon) => weapon.profile.traits[trait] && blowsOf(weapon).some(({ six }) => six));
  if (hasSixWith("disarm") && !target.state.disarmed) {
    target.state.disarmed = true;
    say(table, "disarmed", target, {}, "bad");
  }
  const strikes = used.flatMap((weapon) => strikesWith(who, target, weapon, blowsOf(weapon), bout));
  if (bout.reaction) return strikes;
  const { gap, fromBehind: turning } = bout;
  return [
    ...strikes,
    reaction({ who: target.id, target: who.id, gap, turning, entangled: hasSixWith("entangle") }),
    afterFight({ who: who.id, target: target.id, gap }),
  ];
}

const parried = figureTask("parried", { ...boutFields, blows: list(blow) }, function* (table, who, data) {
  const target = table.find(data.target);
  return target && landBlows(table, who, target, yield* parry(table, target, who, data.blows), data);
});

/** One weapon's Attack dice. Those `later` follow, and the hits land when all have been rolled. */
const blows = rollTask(
  "blows",
  {
    ...boutFields,
    weapon: text(),
    modifier: optional(number()),
    /** Without it, the weapon takes all the fighter's dice. */
    dice: optional(number()),
    charging: optional(flag()),
    later: optional(list(group({ weapon: text(), dice: number() }))),
    earlier: optional(list(blow)),
  },
  (table, who, data): DiceRoll | Tasks => {
    const { modifier = 0, later: [next, ...later] = [], earlier = [] } = data;
    const [target, weapon] = [table.find(data.target), findCloseWeapon(who, data.weapon)];
    if (!target || !weapon) return;
    const { shortAccuracy, longAccuracy } = weapon.profile;
    const accuracy = isSidearm(weapon) ? 0 : data.gap ? longAccuracy : shortAccuracy;
    const needs = toHit(statOf(who.state, "weaponSkill"), modifier + accuracy);
    const blowAt = (face: number) => blowOf(weapon, target, needs, face);
    return {
      alike: { face: (face) => likenessOf(blowAt(face)) },
      count: data.dice ?? sum(shareDice(who, [weapon], data.charging).map(({ dice }) => dice)),
      label: phraseAbout("roll.fight", who, { weapon: weaponName(weapon), needs: forObservers(who, needs) }),
      rival: target.id,
      ownAction: true,
      worth: (faces) => faces.filter((face) => face >= needs).length,
      apply(faces) {
        // A Sidearm that misses has still been fired.
        const own = faces.map(blowAt).filter(({ hit }) => hit || isSidearm(weapon));
        const [bout, all] = [boutOf(data), [...earlier, ...own.sort((a, b) => likenessOf(b) - likenessOf(a))]];
        if (next) return [blows({ ...bout, ...next, modifier, later, earlier: all })];
        if (parriedBlows(target, who, all).length) return [parried({ ...bout, blows: all })];
        return landBlows(table, who, target, all, bout);
      },
    };
  },
);

const attackFields = {
  ...boutFields,
  weapon: text(),
  /** Empty for the first that can be paired with `weapon`. */
  second: optional(text()),
  oneWeapon: optional(flag()),
  modifier: optional(number()),
  charging: optional(flag()),
  /** This and `fromBehind` count where the map can't tell. */
  turning: optional(flag()),
  entangled: optional(flag()),
};
type Attack = TaskData<typeof attackFields>;

function weaponsHeld(who: Fighter, first: Weapon, choice: Pick<Attack, "second" | "oneWeapon" | "gap">) {
  const others = choice.oneWeapon ? [] : secondWeapons(who, first, choice.gap);
  return [first, ...others.filter(({ id }) => !choice.second || id === choice.second).slice(0, 1)];
}

/** Each thing that bears on all its hit rolls, by name. A charge arrives facing its target. */
export function fightModifiers(table: NecromundaTable, who: Fighter, target: Fighter, attack: Partial<Attack>) {
  const all = {
    turning: -Number(!attack.charging && (isOutsideArc(table, who, target) ?? !!attack.turning)),
    assists: assistsOf(table, who, target),
    interference: -interferenceWith(table, who, target),
    broken: attack.reaction && who.state.broken ? -2 : 0,
    entangled: attack.entangled ? -2 : 0,
    other: attack.modifier ?? 0,
  };
  return Object.entries(all).filter(([, value]) => value);
}

export const modifierPhrases = (modifiers: readonly [string, number][]) =>
  modifiers.map(([name, value]) => phraseOf(`hit.${name}`, { value: signed(value) }));

export const attacks = figureTask("attacks", attackFields, (table, who, data): Tasks => {
  const [target, weapon] = [table.find(data.target), findCloseWeapon(who, data.weapon)];
  if (!target || !weapon) return;
  const modifiers = fightModifiers(table, who, target, data);
  if (modifiers.length) say(table, "fightModifiers", who, { sums: modifierPhrases(modifiers) }, "quiet");
  if (modifiers.some(([name]) => name === "turning")) turnToFace(table, who, target);
  const fromBehind = isProne(target.state) || (isOutsideArc(table, target, who) ?? data.fromBehind);
  const shares = shareDice(who, weaponsHeld(who, weapon, data), data.charging);
  const [first = { weapon: weapon.id, dice: 0 }, ...later] = shares.map((each) => ({
    ...each,
    weapon: each.weapon.id,
  }));
  const modifier = sum(modifiers.map(([, value]) => value));
  return [blows({ ...boutOf({ ...data, fromBehind }), ...first, modifier, later })];
});

export const weaponInput = group({ weapon: text() });

/** A button for each of the weapons with its second, less any pair that is there already. */
export function weaponChoices(who: Fighter, weapons: readonly Weapon[], gap = 0) {
  const hands = weapons.map((weapon) => ({ weapon, held: weaponsHeld(who, weapon, { gap }) }));
  const keys = hands.map(({ held }) => idsOf(held).sort().join());
  return hands
    .filter((_, at) => keys.indexOf(keys[at] ?? "") === at)
    .map(({ weapon, held: [, second] }) => ({
      label: second
        ? phraseOf("ask.attackWithTwo", { weapon: weaponName(weapon), second: weaponName(second) })
        : phraseOf("ask.attackWith", { weapon: weaponName(weapon) }),
      input: { weapon: weapon.id },
    }));
}

const reactionWeapons = (who: Fighter, gap = 0) =>
  (who.state.disarmed ? [bareHands(who.state)] : closeWeapons(who)).filter(({ profile }) => reachOf(profile) >= gap);

export function canStrikeBack(who: Fighter, attacker: Fighter, gap = 0): boolean {
  const { state } = who;
  if (state.blaze || isProne(state) || !isUp(state) || !isUp(attacker.state)) return false;
  return gap ? reactionWeapons(who, gap).length > 0 : areEngaged(who, attacker);
}

/** An attack across a `gap` can be answered only with a weapon that reaches as far. */
export const reaction = figureStage(
  "reaction",
  { target: text(), gap: optional(number()), turning: optional(flag()), entangled: optional(flag()) },
  {
    input: weaponInput,
    lasts: "action",
    offers(table, who, data) {
      const target = table.find(data.target);
      if (!target || !canStrikeBack(who, target, data.gap)) return [];
      const prompt = phraseAbout("ask.reaction", who, { target: mention(target) });
      const choices = weaponChoices(who, reactionWeapons(who, data.gap), data.gap);
      return [{ who: who.id, prompt, choices, standing: standing("alwaysReacts", true, choices[0]?.input) }];
    },
    restsOn: (table, who, { target, gap }) => [
      figureInPlay(table, target),
      groundAbout(
        findAll(table, [target]).some((attacker) => canStrikeBack(who, attacker, gap)),
        "noReaction",
        who,
      ),
    ],
    answer: (_, __, data, { weapon }): Task[] => [attacks({ ...data, weapon, reaction: true })],
  },
);

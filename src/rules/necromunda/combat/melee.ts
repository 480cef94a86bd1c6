import {
  figureInPlay,
  flag,
  forObservers,
  group,
  mention,
  number,
  optional,
  text,
  type Task,
  type Tasks,
} from "../../core";
import { d3, toHit } from "../charts";
import { rollTask, type DiceRoll } from "../dice/rerolls";
import { areEngaged, engage } from "../fighters/engagement";
import { findAll } from "../fighters/ids";
import { addMovement } from "../fighters/movement";
import { figureStage, type Fighter } from "../game";
import { groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { isInAction, isProne, isUp, statOf } from "../stats";
import { strike } from "./hits";
import { gapBetween, reachOf } from "./reach";
import { forceOf, meleeWeapons, weaponName } from "./weapons";

/** Bare hands don't count as a second weapon. */
const attackDice = (who: Fighter, charging = false): number =>
  statOf(who.state, "attacks") + Number(charging) + Number(meleeWeapons(who).filter(({ id }) => id).length > 1);

export const blows = rollTask(
  "blows",
  {
    target: text(),
    weapon: text(),
    modifier: optional(number()),
    charging: optional(flag()),
    reaction: optional(flag()),
    /** The inches that a Versatile weapon strikes across. */
    gap: optional(number()),
  },
  (table, who, data): DiceRoll | Tasks => {
    const target = table.find(data.target);
    const weapon = meleeWeapons(who).find(({ id }) => id === data.weapon);
    if (!target || !weapon) return;
    const needs = toHit(statOf(who.state, "weaponSkill"), data.modifier ?? 0);
    const hitsIn = (faces: readonly number[]) => faces.filter((face) => face >= needs).length;
    const shocksIn = (faces: readonly number[]) =>
      weapon.profile.traits.shock ? faces.filter((face) => face === 6).length : 0;
    return {
      alike: { face: (face) => `${hitsIn([face])} ${shocksIn([face])}` },
      count: attackDice(who, data.charging),
      label: phraseAbout("roll.fight", who, { weapon: weaponName(weapon), needs: forObservers(who, needs) }),
      rival: target.id,
      ownAction: true,
      worth: hitsIn,
      apply(faces) {
        const count = hitsIn(faces);
        const shocks = shocksIn(faces);
        if (!count) say(table, "blowsMiss", who);
        table.report({ type: "attacked", figure: who.id, target: target.id, hit: count > 0 });
        const hits = strike({ ...forceOf(who, weapon.profile), who: target.id, from: who.id, count, shocks });
        return data.reaction ? [hits] : [hits, reaction({ who: target.id, target: who.id, gap: data.gap })];
      },
    };
  },
);

const weaponInput = group({ weapon: text() });

const weaponChoices = (who: Fighter, gap = 0) =>
  meleeWeapons(who)
    .filter(({ profile }) => reachOf(profile) >= gap)
    .map((weapon) => ({
      label: phraseOf("ask.attackWith", { weapon: weaponName(weapon) }),
      input: { weapon: weapon.id },
    }));

function canStrikeBack(who: Fighter, attacker: Fighter, gap = 0): boolean {
  const { state } = who;
  if (state.blaze || isProne(state) || !isUp(state) || !isUp(attacker.state)) return false;
  return gap ? weaponChoices(who, gap).length > 0 : areEngaged(who, attacker);
}

/** An attack across a `gap` can be answered only with a weapon that reaches as far. */
export const reaction = figureStage(
  "reaction",
  { target: text(), gap: optional(number()) },
  {
    input: weaponInput,
    lasts: "action",
    offers(table, who, data) {
      const target = table.find(data.target);
      if (!target || !canStrikeBack(who, target, data.gap)) return [];
      const prompt = phraseAbout("ask.reaction", who, { target: mention(target) });
      return [{ who: who.id, prompt, choices: weaponChoices(who, data.gap) }];
    },
    restsOn: (table, who, { target, gap }) => [
      figureInPlay(table, target),
      groundAbout(
        findAll(table, [target]).some((attacker) => canStrikeBack(who, attacker, gap)),
        "noReaction",
        who,
      ),
    ],
    answer: (_, who, { target }, { weapon }): Task[] => [
      blows({ who: who.id, target, weapon, reaction: true, modifier: who.state.broken ? -2 : 0 }),
    ],
  },
);

/** Asks whether a charge has reached its target. If the map shows that it has `arrived`, it only offers the Fight. */
export const contact = figureStage(
  "contact",
  { target: text(), arrived: optional(flag()) },
  {
    input: weaponInput,
    lasts: "action",
    offers(table, who, data) {
      const target = table.find(data.target);
      if (!target || !isInAction(target.state)) return [];
      const prompt = phraseAbout(data.arrived ? "ask.freeFight" : "ask.contact", who, { target: mention(target) });
      const pass = phraseOf(data.arrived ? "ask.noAttack" : "ask.fallsShort");
      return [{ who: who.id, prompt, choices: weaponChoices(who), pass }];
    },
    restsOn: (table, who, { target, arrived }) => [
      figureInPlay(table, target),
      groundAbout(isUp(who.state), "down", who),
      groundAbout(!arrived || who.state.foes.includes(target), "outOfContact", who),
    ],
    answer(table, who, { target }, { weapon }) {
      engage(who, table.figure(target));
      return [blows({ who: who.id, target, weapon, charging: true })];
    },
  },
);

/** How far a charge goes with this face of its die. */
export const chargeRange = ({ state }: Fighter, face: number): number => statOf(state, "movement") + d3(face);

/** With no `target`, the token has been dragged already. */
export const chargeRoll = rollTask("charge", { target: text() }, (table, who, data) => ({
  label: phraseOf("roll.charge"),
  ownAction: true,
  alike: { face: d3 },
  worth: ([face = 0]) => d3(face),
  apply([face = 0]) {
    const movement = statOf(who.state, "movement");
    const inches = chargeRange(who, face);
    const target = table.find(data.target);
    say(table, "charges", who, { inches, movement, extra: d3(face) });
    const isShort = target && (gapBetween(table, who, target) ?? 0) > inches && !table.sender.overrule;
    addMovement(table, who, inches, { charging: !target || isShort });
    if (!target) return;
    return isShort
      ? say(table, "fallsShort", who, { target: mention(target) })
      : [contact({ who: who.id, target: target.id })];
  },
}));

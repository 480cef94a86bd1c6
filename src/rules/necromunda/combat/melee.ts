import { flag, forObservers, group, mention, number, optional, text, type Task, type Tasks } from "../../core";
import { d3, toHit } from "../charts";
import { rollTask, type DiceRoll } from "../dice/rerolls";
import { engage } from "../fighters/conditions";
import { figureStage, type Fighter } from "../game";
import { phraseAbout, phraseOf, say } from "../lines";
import { isDown, isInAction, statOf } from "../stats";
import { strike } from "./hits";
import { forceOf, meleeWeapons, weaponName } from "./weapons";

/** Bare hands don't count as a second weapon. */
export const attackDice = (who: Fighter, charging = false): number =>
  statOf(who.state, "attacks") + Number(charging) + Number(meleeWeapons(who).filter(({ id }) => id).length > 1);

export const blows = rollTask(
  "blows",
  {
    target: text(),
    weapon: text(),
    modifier: optional(number()),
    charging: optional(flag()),
    reaction: optional(flag()),
  },
  (table, who, data): DiceRoll | Tasks => {
    const target = table.find(data.target);
    const weapon = meleeWeapons(who).find(({ id }) => id === data.weapon);
    if (!target || !weapon) return;
    const needs = toHit(statOf(who.state, "weaponSkill"), data.modifier ?? 0);
    const hitsIn = (faces: readonly number[]) => faces.filter((face) => face >= needs).length;
    return {
      count: attackDice(who, data.charging),
      label: phraseAbout("roll.fight", who, { weapon: weaponName(weapon), needs: forObservers(who, needs) }),
      rival: target.id,
      worth: hitsIn,
      apply(faces) {
        const count = hitsIn(faces);
        const shocks = weapon.profile.traits.shock ? faces.filter((face) => face === 6).length : 0;
        if (!count) say(table, "blowsMiss", who);
        table.report({ type: "attacked", figure: who.id, target: target.id, hit: count > 0 });
        const hits = strike({ ...forceOf(who, weapon.profile), who: target.id, from: who.id, count, shocks });
        return data.reaction ? [hits] : [hits, reaction({ who: target.id, target: who.id })];
      },
    };
  },
);

const weaponInput = group({ weapon: text() });

const weaponChoices = (who: Fighter) =>
  meleeWeapons(who).map((weapon) => ({
    label: phraseOf("ask.attackWith", { weapon: weaponName(weapon) }),
    input: { weapon: weapon.id },
  }));

export const reaction = figureStage(
  "reaction",
  { target: text() },
  {
    input: weaponInput,
    offers(table, who, data) {
      const target = table.find(data.target);
      const { status, blaze, foes } = who.state;
      if (!target || status !== "engaged" || !foes.includes(target.id) || blaze || isDown(target.state)) return [];
      const prompt = phraseAbout("ask.reaction", who, { target: mention(target) });
      return [{ who: who.id, prompt, choices: weaponChoices(who) }];
    },
    answer: (_, who, { target }, { weapon }): Task[] => [
      blows({ who: who.id, target, weapon, reaction: true, modifier: who.state.broken ? -2 : 0 }),
    ],
  },
);

/** Asks whether a charge has reached its target. */
export const contact = figureStage(
  "contact",
  { target: text() },
  {
    input: weaponInput,
    offers(table, who, data) {
      const target = table.find(data.target);
      if (!target || !isInAction(target.state)) return [];
      const prompt = phraseAbout("ask.contact", who, { target: mention(target) });
      return [{ who: who.id, prompt, choices: weaponChoices(who), pass: phraseOf("ask.fallsShort") }];
    },
    answer(table, who, { target }, { weapon }) {
      engage(who, table.figure(target));
      return [blows({ who: who.id, target, weapon, charging: true })];
    },
  },
);

export const chargeRoll = rollTask("charge", { target: text() }, (table, who, { target }) => ({
  label: phraseOf("roll.charge"),
  worth: ([face = 0]) => d3(face),
  apply([face = 0]) {
    const movement = statOf(who.state, "movement");
    say(table, "charges", who, { inches: movement + d3(face), movement, extra: d3(face) });
    return [contact({ who: who.id, target })];
  },
}));

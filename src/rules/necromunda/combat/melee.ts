import { forObservers, group, mention, text, type Localizable } from "../../core";
import { question, type Subject, type Task } from "../agenda";
import { engage } from "../fighters/conditions";
import { about, tell, word, type Fighter } from "../game";
import { forceOf, strike } from "./hits";
import { rolled } from "../dice/rerolls";
import { toHit } from "./shooting";
import { armsOf, isDown, onTable, statOf, type Arm } from "../stats";
import { d3 } from "../charts";

export const closeArms = (who: Fighter): Arm[] => armsOf(who).filter((arm) => arm.profile.traits.melee);
export const armName = (arm: Arm): Localizable => arm.name || word("unarmed");

/** Bare hands don't count as a second weapon. */
export const attackDice = (who: Fighter, charging: boolean): number =>
  statOf(who.state, "attacks") + Number(charging) + Number(closeArms(who).filter(({ id }) => id).length > 1);

interface Blows extends Subject {
  target: string;
  weapon: string;
  modifier?: number;
  charging?: boolean;
  reaction?: boolean;
}

export const blows: (given: Blows) => Task = rolled("blows", (table, who, given: Blows) => {
  const target = table.find(given.target);
  const arm = closeArms(who).find(({ id }) => id === given.weapon);
  if (!target || !arm) return;
  const needs = toHit(statOf(who.state, "weaponSkill"), given.modifier ?? 0);
  const hitsIn = (faces: readonly number[]) => faces.filter((face) => face >= needs).length;
  return {
    count: attackDice(who, !!given.charging),
    label: about("roll.fight", who, { weapon: armName(arm), needs: forObservers(who, needs) }),
    rival: target.id,
    worth: hitsIn,
    apply(faces) {
      const count = hitsIn(faces);
      const shocks = arm.profile.traits.shock ? faces.filter((face) => face === 6).length : 0;
      if (!count) tell(table, "blowsMiss", who);
      const hit = strike({ ...forceOf(who, arm.profile), who: target.id, from: who.id, count, shocks });
      return given.reaction ? [hit] : [hit, reaction({ who: target.id, target: who.id })];
    },
  };
});

const weaponInput = group({ weapon: text() });
const withEachArm = (who: Fighter) =>
  closeArms(who).map((arm) => ({ label: word("ask.attackWith", { weapon: armName(arm) }), input: { weapon: arm.id } }));

const reaction = question("reaction", {
  input: weaponInput,
  offers(table, who, given: Subject & { target: string }) {
    const target = table.find(given.target);
    const { status, blaze, foes } = who.state;
    if (!target || status !== "engaged" || !foes.includes(target.id) || blaze || isDown(target.state)) return [];
    return [
      { who: who.id, prompt: about("ask.reaction", who, { target: mention(target) }), choices: withEachArm(who) },
    ];
  },
  answer: (_, who, { target }, { weapon }): Task[] => [
    blows({ who: who.id, target, weapon, reaction: true, modifier: who.state.broken ? -2 : 0 }),
  ],
});

const contact = question("contact", {
  input: weaponInput,
  offers(table, who, given: Subject & { target: string }) {
    const target = table.find(given.target);
    if (!target || !onTable(target.state)) return [];
    const prompt = about("ask.contact", who, { target: mention(target) });
    return [{ who: who.id, prompt, choices: withEachArm(who), pass: word("ask.fallsShort") }];
  },
  answer(table, who, { target }, { weapon }) {
    engage(who, table.figure(target));
    return [blows({ who: who.id, target, weapon, charging: true })];
  },
});

export const charge = rolled("charge", (table, who, { target }: Subject & { target: string }) => ({
  label: word("roll.charge"),
  worth: ([face = 0]) => d3(face),
  apply(_, face) {
    const movement = statOf(who.state, "movement");
    tell(table, "charges", who, { inches: movement + d3(face), movement, extra: d3(face) });
    return [contact({ who: who.id, target })];
  },
}));

import type { Task, TaskData } from "../../core";
import {
  byTotal,
  flag,
  group,
  list,
  markerOver,
  number,
  oneOf,
  optional,
  range,
  signed,
  sum,
  taskDataShape,
  taskMaker,
  text,
  whole,
} from "../../core";
import { endTurn } from "../activation/end";
import { perilOf, PERILS, type Peril } from "../charts";
import { catchIn } from "../combat/area";
import { directWounds, strike } from "../combat/hits";
import { MOST_MASTERY, type Attempt } from "../dice/power-dice";
import { rollTask } from "../dice/rerolls";
import { inflict, pinTask, takeOut } from "../fighters/conditions";
import { figureStage, task, type Fighter, type NecromundaTable } from "../game";
import type { Power } from "../items";
import { groundAbout, phraseAbout, phraseOf, say, verdict } from "../lines";
import { standing } from "../standing";
import { hasSkill, isDown, isInPlay } from "../stats";
import { powerTargets } from "../targets";
import { takeAim } from "./aim";
import { powerAiming } from "./aiming";
import {
  aimFields,
  attemptOf,
  castShape,
  copyPower,
  findPower,
  inGamePowers,
  reportCast,
  type Declaration,
} from "./cast";
import { dismissPets, loseCast, takeEffect } from "./take-effect";

const TEAR_RADIUS = 2.5;

export const perilsFields = {
  /** The dice that brought it, which a Warp Surge rolls again. */
  count: number(),
  /** A disrupter has none. */
  cast: optional(castShape),
};
type Perils = TaskData<typeof perilsFields>;

/** Casting leads to Perils and a Warp Surge leads back to casting, so this file makes that task by its name. */
export const CAST_POWER = "castPower";
const castPower = taskMaker<Declaration>(CAST_POWER);

/** Concentrate was spent on the first roll. */
export const surgeAttempt = (who: Fighter, power: Pick<Power, "difficulty">, { cast }: Perils): Attempt => ({
  ...(cast?.attempt ?? attemptOf(who, power)),
  concentrated: false,
});

const backlash = (who: string, strength: number, damage: number) => [
  strike({ who, strength, damage, ignoresArmour: true }),
  pinTask({ who }),
];

const effectIfCast = ({ who, cast }: Perils): Task[] => (cast?.success ? [takeEffect({ who, cast })] : []);

const afterSurge = (data: Perils): Task[] => [...backlash(data.who, 4, 1), ...effectIfCast(data)];

const hasPowerFor = (who: Fighter, { cast }: Perils) => !!cast || inGamePowers(who).length > 0;

/** A caster may cast the same power again, and a disrupter any power. */
export const surge = figureStage("surge", perilsFields, {
  input: group({ power: text(), ...aimFields }),
  lasts: "action",
  restsOn: (_, who, data) => [
    groundAbout(!isDown(who.state), "down", who),
    groundAbout(hasPowerFor(who, data), "noPower", who),
  ],
  offers(_, who, data) {
    const { cast, count } = data;
    if (isDown(who.state) || !hasPowerFor(who, data)) return [];
    const prompt = phraseAbout(cast ? "ask.surge" : "ask.surgeAny", who, { count, power: cast?.power.name ?? "" });
    return [{ who: who.id, prompt, pass: phraseOf("ask.decline"), standing: standing("neverSurge") }];
  },
  targets: (table, who, { cast }, { power, targets }) => ({
    targets: powerTargets(table, who, cast?.power ?? findPower(who, power), targets),
  }),
  aiming: (table, who, { cast }, input) => powerAiming(table, who, cast?.power ?? findPower(who, input.power), input),
  answer(table, who, data, { power: id, ...aim }) {
    const power = data.cast?.power ?? copyPower(who.item("power", id));
    table.heading("necromunda.title.surge", { power: power.name });
    const attempt = surgeAttempt(who, power, data);
    return [
      castPower({ who: who.id, power, count: data.count, attempt, aim: takeAim(table, who, power, aim) }),
      ...afterSurge(data),
    ];
  },
  otherwise: (table, who, data) => (isInPlay(who.state) ? afterSurge(data) : loseCast(table, who, data.cast)),
});

/** It outlives its psyker, whom the GM may delete at once. */
const torn = task("torn", { who: text(), targets: list(text()) }, (_, { targets }) =>
  targets.map((id) => directWounds(id, 1)),
);

function tear(table: NecromundaTable, psyker: Fighter, { who, cast }: Perils): Task[] {
  takeOut(table, psyker, "torn");
  const area = markerOver(table, psyker, TEAR_RADIUS);
  const outline = { area, centre: psyker, radius: TEAR_RADIUS, wallsShelter: false, mayCatch: () => true };
  const catching = { name: phraseOf("peril.tear"), askGM: cast?.aim.askGM, isUnlisted: true };
  return catchIn(table, psyker, outline, catching, torn.pending<"targets">({ who }));
}

/** A harmful power is turned on its psyker. Any other is lost. */
function invert(table: NecromundaTable, { who, cast }: Perils): Task[] {
  if (cast?.success) reportCast(table, cast, "failed");
  if (cast) dismissPets(table, cast);
  return cast?.power.nature === "harmful" ? [takeEffect({ who, cast, turned: true })] : backlash(who, 6, 2);
}

function suffer(table: NecromundaTable, psyker: Fighter, data: Perils, peril: Peril): Task[] {
  const { who, cast } = data;
  psyker.state.game.perilsSuffered = true;
  verdict(table, `peril.${peril}`, psyker, {}, "bad");
  table.report({ type: "perilSuffered", figure: who, peril });
  const effect = effectIfCast(data);
  // A disrupter's Perils ends nobody's activation.
  const stop = cast ? [endTurn({ who })] : [];
  switch (peril) {
    case "tear":
      return [...tear(table, psyker, data), ...effect];
    case "inverse":
      return invert(table, data);
    case "seared":
      return [directWounds(who, 1), pinTask({ who }), ...stop, ...effect];
    case "whispers":
      inflict(table, psyker, "insane");
      return [...stop, ...effect];
    case "surge":
      return [surge(data)];
    case "possession":
      psyker.state.possessed = true;
      say(table, "possessed", psyker);
      return effect;
  }
}

/** The smallest Soul-Bound shift that reaches each other result. */
function usefulShifts(total: number, mastery: number): number[] {
  const shifts = range(1, mastery).flatMap((size) => [-size, size]);
  const moves = (shift: number) => perilOf(total, shift, mastery) !== perilOf(total, shift - Math.sign(shift), mastery);
  return shifts.filter(moves).sort((a, b) => a - b);
}

/** A result's name, and in brief what it does to a psyker who is `casting`, or else disrupting. */
export function describePeril(peril: Peril, casting?: Pick<Power, "nature">) {
  const turned = peril === "inverse" && casting?.nature === "harmful";
  const stops = casting && (peril === "seared" || peril === "whispers");
  const effect = phraseOf(`perilDoes.${turned ? "turned" : peril}`);
  return { peril: phraseOf(`peril.${peril}`), effect: stops ? phraseOf("perilDoes.stops", { effect }) : effect };
}

const RESISTING_SKILLS = ["darkArts", "soulBound"] as const;

function usableSkills(who: Fighter, first: boolean) {
  const isUsable = { darkArts: first, soulBound: !who.state.game.perilsSuffered && who.state.mastery > 0 };
  return RESISTING_SKILLS.filter((skill) => isUsable[skill] && hasSkill(who, skill));
}

const askToResist = (who: Fighter, data: { perils: Perils; total: number; first: boolean }): Task[] => [
  resist({ ...data, who: who.id, skills: usableSkills(who, data.first) }),
];

/** Master of the Dark Arts can ignore the `first` Perils of a game, and Soul-Bound can shift the `total`. */
export const resist = figureStage(
  "resist",
  {
    perils: taskDataShape(perilsFields),
    total: number(),
    first: flag(),
    /** Those on offer. If one is lost meanwhile, the psyker is asked again about the other. */
    skills: optional(list(oneOf(RESISTING_SKILLS, "necromunda.skill"))),
  },
  {
    input: group({ ignore: flag(), shift: whole(-MOST_MASTERY, MOST_MASTERY) }),
    lasts: "action",
    restsOn: (_, who, { first, skills = [] }) =>
      skills.map((skill) =>
        groundAbout(usableSkills(who, first).includes(skill), "noSkill", who, { skill: phraseOf(`skill.${skill}`) }),
      ),
    lapse: (table, who, data) =>
      isInPlay(who.state) ? askToResist(who, data) : loseCast(table, who, data.perils.cast),
    offers(_, who, { perils, total, first }) {
      const { mastery } = who.state;
      const resultOf = (shift: number) => describePeril(perilOf(total, shift, mastery), perils.cast?.power);
      const skills = usableSkills(who, first);
      const shifts = skills.includes("soulBound") ? usefulShifts(total, mastery) : [];
      const choices = [
        ...(skills.includes("darkArts") ? [{ label: phraseOf("ask.darkArts"), input: { ignore: true } }] : []),
        ...shifts.map((shift) => ({
          label: phraseOf("ask.soulBound", { shift: signed(shift), ...resultOf(shift) }),
          input: { shift },
        })),
      ];
      const prompt = phraseAbout("ask.resist", who, { total, ...resultOf(0) });
      const always = standing("alwaysDarkArts", skills.includes("darkArts"), { ignore: true });
      return choices.length ? [{ who: who.id, prompt, choices, pass: phraseOf("ask.suffer"), standing: always }] : [];
    },
    answer(table, who, { perils, total }, { ignore, shift }) {
      if (ignore) who.state.corruption = Math.min(999, who.state.corruption + 1);
      say(table, ignore ? "darkArts" : "soulBound", who, { total, shift: signed(shift) });
      return ignore ? effectIfCast(perils) : suffer(table, who, perils, perilOf(total, shift, who.state.mastery));
    },
    otherwise: (table, who, { perils, total }) =>
      isInPlay(who.state) ? suffer(table, who, perils, perilOf(total)) : loseCast(table, who, perils.cast),
  },
);

/** Perils of the Warp, and then the power's effect if it still has one. */
export const perils = rollTask("perils", perilsFields, (table, who, { count, cast }) => {
  const data = { who: who.id, count, cast };
  if (!isInPlay(who.state)) return loseCast(table, who, cast);
  return {
    count: 2,
    label: phraseAbout("roll.perils", who),
    rival: who.id,
    // Only Soul-Bound tells a result's two totals apart.
    alike: byTotal(usableSkills(who, false).length ? undefined : perilOf),
    worth: (faces) => PERILS.indexOf(perilOf(sum(faces))),
    apply(faces) {
      const first = !who.state.game.perilsRolled;
      who.state.game.perilsRolled = true;
      const total = sum(faces);
      const mayResist = usableSkills(who, first).length > 0;
      return mayResist ? askToResist(who, { perils: data, total, first }) : suffer(table, who, data, perilOf(total));
    },
  };
});

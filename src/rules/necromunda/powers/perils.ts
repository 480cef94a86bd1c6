import { flag, group, range, signed, sum, text, whole } from "../../core";
import { endTurn } from "../activation/start";
import { question, task, type Subject, type Task, type Tasks } from "../agenda";
import { area } from "../combat/area";
import { aiming, attemptOf, knownAs, takeAim, type Cast, type Declared } from "./casting";
import { inflict, takeOut } from "../fighters/conditions";
import { dismissPets, takeEffect } from "./steps";
import { about, announce, tell, word, type Fighter, type Table } from "../game";
import { pinned, strike, wounds } from "../combat/hits";
import type { Power } from "../items";
import { MOST_MASTERY, perilOf, PERILS, type Attempt, type Peril } from "../dice/power-dice";
import { rolled } from "../dice/rerolls";
import { hasSkill, isDown, onTable } from "../stats";

export interface Perils extends Subject {
  /** The dice that brought it, which a Warp Surge rolls again. */
  count: number;
  /** A disrupter has none. */
  cast?: Cast;
}

const TEAR_RADIUS = 2.5;

const backlash = (who: string, strength: number, damage: number) => [
  strike({ who, strength, damage, ignoresArmour: true }),
  pinned({ who }),
];

/** By name, because casting leads to Perils, and importing it would close the circle. */
const castPower = (given: Declared): Task => ({ do: "castPower", with: given });

const torn = task("torn", (_, __, { targets = [] }: Subject & { targets?: string[] }) =>
  targets.map((id) => wounds(id, 1)),
);

export const surgePowers = (who: Fighter) => who.items("power").filter(({ state }) => state.action !== "pregame");

/** Concentrate was spent on the first roll. */
export const surgeAttempt = (who: Fighter, power: Pick<Power, "difficulty">, { cast }: Perils): Attempt => ({
  ...(cast?.attempt ?? attemptOf(who, power)),
  concentrated: false,
});

const surge = question("surge", {
  input: group({ power: text(), ...aiming }),
  offers(_, who, { cast, count }: Perils) {
    if (isDown(who.state) || (!cast && surgePowers(who).length === 0)) return [];
    const prompt = about(cast ? "ask.surge" : "ask.surgeAny", who, { count, power: cast?.power.name ?? "" });
    return [{ who: who.id, prompt, pass: word("ask.decline") }];
  },
  answer(table, who, given, { power: id, ...aim }): Task[] {
    const { cast, count } = given;
    const power = cast?.power ?? knownAs(who.item("power", id));
    table.heading("necromunda.title.surge", { power: power.name });
    const attempt = surgeAttempt(who, power, given);
    return [castPower({ who: who.id, power, count, attempt, aim: takeAim(table, who, power, aim) })];
  },
});

const effectOf = ({ who, cast }: Perils): Task[] => (cast?.success ? [takeEffect({ who, cast })] : []);

function suffer(table: Table, psyker: Fighter, given: Perils, peril: Peril): Tasks {
  const { who, cast, count } = given;
  psyker.state.game.perilsSuffered = true;
  announce(table, `peril.${peril}`, psyker, "bad");
  // A disrupter's Perils ends nobody's activation.
  const stop = cast ? [endTurn({ who })] : [];
  switch (peril) {
    case "tear": {
      const reach = { centre: psyker, radius: TEAR_RADIUS };
      takeOut(table, psyker, "torn");
      return [area(table, psyker, word("peril.tear"), reach, torn({ who })), ...effectOf(given)];
    }
    case "inverse":
      if (cast) dismissPets(table, cast);
      return cast?.power.nature === "harmful" ? [takeEffect({ who, cast, turned: true })] : backlash(who, 6, 2);
    case "seared":
      return [wounds(who, 1), pinned({ who }), ...stop, ...effectOf(given)];
    case "whispers":
      inflict(table, psyker, "insane");
      return [...stop, ...effectOf(given)];
    case "surge":
      return [surge({ who, count, ...(cast && { cast }) }), ...backlash(who, 4, 1), ...effectOf(given)];
    case "possession":
      psyker.state.possessed = true;
      tell(table, "possessed", psyker);
      return effectOf(given);
  }
}

/** The smallest Soul-Bound shift that reaches each other result. */
function shiftsOf(total: number, mastery: number): number[] {
  const shifts = range(1, mastery).flatMap((size) => [-size, size]);
  const moves = (shift: number) => perilOf(total, shift, mastery) !== perilOf(total, shift - Math.sign(shift), mastery);
  return shifts.filter(moves).sort((a, b) => a - b);
}

/** A result's name, and in brief what it does to a psyker who is `casting`, or else disrupting. */
export function outlook(peril: Peril, casting?: Pick<Power, "nature">) {
  const turned = peril === "inverse" && casting?.nature === "harmful";
  const stops = casting && (peril === "seared" || peril === "whispers");
  const effect = word(`perilDoes.${turned ? "turned" : peril}`);
  return { peril: word(`peril.${peril}`), effect: stops ? word("perilDoes.stops", { effect }) : effect };
}

const resist = question("resist", {
  input: group({ ignore: flag(), shift: whole(-MOST_MASTERY, MOST_MASTERY) }),
  offers(_, who, { perils, total, first }: Subject & { perils: Perils; total: number; first: boolean }) {
    const { mastery, game } = who.state;
    const shifts = hasSkill(who, "soulBound") && !game.perilsSuffered ? shiftsOf(total, mastery) : [];
    const choices = [
      ...(first && hasSkill(who, "darkArts") ? [{ label: word("ask.darkArts"), input: { ignore: true } }] : []),
      ...shifts.map((shift) => ({
        label: word("ask.soulBound", {
          shift: signed(shift),
          ...outlook(perilOf(total, shift, mastery), perils.cast?.power),
        }),
        input: { shift },
      })),
    ];
    const prompt = about("ask.resist", who, { total, ...outlook(perilOf(total), perils.cast?.power) });
    return choices.length ? [{ who: who.id, prompt, choices, pass: word("ask.suffer") }] : [];
  },
  answer(table, who, { perils, total }, { ignore, shift }) {
    if (ignore) who.state.corruption = Math.min(999, who.state.corruption + 1);
    tell(table, ignore ? "darkArts" : "soulBound", who, { total, shift: signed(shift) });
    return ignore ? effectOf(perils) : suffer(table, who, perils, perilOf(total, shift, who.state.mastery));
  },
  otherwise: (table, who, { perils, total }) => suffer(table, who, perils, perilOf(total)),
});

/** Perils of the Warp, and then the power's effect if it still has one. */
export const perils: (given: Perils) => Task = rolled("perils", (_, who, { count, cast }: Perils) => {
  const given = { who: who.id, count, ...(cast && { cast }) };
  if (!onTable(who.state)) return effectOf(given);
  return {
    count: 2,
    label: about("roll.perils", who),
    rival: who.id,
    worth: (faces) => PERILS.indexOf(perilOf(sum(faces))),
    apply(faces) {
      const first = !who.state.game.perilsRolled;
      who.state.game.perilsRolled = true;
      return [resist({ who: who.id, perils: given, total: sum(faces), first })];
    },
  };
});

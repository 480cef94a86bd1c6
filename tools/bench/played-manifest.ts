import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { anyRuleSet, asNumber, eventsOfType, playOut, range, run, Sandbox, seeded } from "../../src/rules/core";
import type { Dice, FigureData, Table } from "../../src/rules/core";
import { tableMaker } from "../../src/rules/lab/matchup";
import { necromunda } from "../../src/rules/necromunda";
import { judgeManifest } from "../../src/rules/necromunda/dice/power-dice";
import type { Necromunda } from "../../src/rules/necromunda/game";
import { manifestOdds } from "../../src/rules/necromunda/odds";
import { policy } from "../../src/rules/necromunda/policy";
import { Failure } from "../failure";
import type { Measured } from "./measure";
import { race } from "./timing";

const DICE = 5;
const ATTEMPT = { willpower: 7, difficulty: 9, concentrated: false };
const TRIALS = 50_000;
/** Standard errors. The peer's dice have no seed, so this must all but never be passed by chance. */
const TOLERANCE = 6;

const PSYKER = { mastery: 3, stats: { willpower: ATTEMPT.willpower }, pool: { value: DICE, max: DICE } };
const BARE = { difficulty: ATTEMPT.difficulty };
const SHOT = { long: 24, strength: 6, ap: -1, damage: 2 };
const ATTACK = { target: "enemy", range: 24, nature: "harmful", steps: [{ kind: "attack", profile: SHOT }] };

/** The `manifest` action itself on a fresh table of the lab's, with its Perils and the harm that they do. */
function asTheLabPlays(power: object, other: object) {
  const sandbox = new Sandbox(necromunda);
  sandbox.add("psyker", PSYKER, [{ id: "power", name: "Power", kind: "power", state: power }]);
  sandbox.add("other", other);
  const [first, second] = [...sandbox.figures.values()] as [FigureData, FigureData];
  const newTable = tableMaker({ rules: anyRuleSet(necromunda), first, second, settings: {}, time: 0, catalog: [] });
  const call = { action: "manifest", actor: first.id, input: { power: "power", count: DICE, targets: [second.id] } };
  return (dice: Dice) => run(playOut(newTable() as unknown as Table<Necromunda>, call, policy), dice);
}

function compareWithOdds(name: string, manifest: () => { success: boolean; perils: boolean }): void {
  const results = range(1, TRIALS).map(manifest);
  for (const key of ["success", "perils"] as const) {
    const exact = asNumber(manifestOdds(ATTEMPT, DICE)[key]);
    const share = results.filter((result) => result[key]).length / TRIALS;
    if (Math.abs(share - exact) > TOLERANCE * Math.sqrt((exact * (1 - exact)) / TRIALS))
      throw new Failure(`${name} gives ${key} ${share} of the time, where the exact chance is ${exact}.`);
  }
}

export function measure(): Measured {
  const [dice, peer, play] = [seeded(1), new DiceRoll(`${DICE}d6`), asTheLabPlays(BARE, {})];
  const times = race({ ours: () => play(dice), theirs: () => peer.roll() });
  const attack = asTheLabPlays(ATTACK, PSYKER);
  const contested = race({ ours: () => attack(dice), theirs: () => peer.roll() });

  compareWithOdds("The played manifest", () => {
    const events = play(dice);
    const [rolled] = eventsOfType(events, "manifestRolled");
    return { success: rolled?.success === true, perils: eventsOfType(events, "perilSuffered").length > 0 };
  });
  compareWithOdds("rpg-dice-roller", () => {
    const [{ rolls }] = peer.roll() as unknown as [{ rolls: { value: number }[] }];
    return judgeManifest(
      ATTEMPT,
      rolls.map(({ value }) => value),
    );
  });
  const rate = (microseconds: number) => `${Math.round(1000 / microseconds)} thousand a second`;
  return {
    results: {
      playedManifestSpeedup: times.theirs / times.ours,
      contestedManifestSpeedup: contested.theirs / contested.ours,
    },
    details: [
      `ours ${rate(times.ours)}, rpg-dice-roller ${rate(times.theirs)}`,
      `an attack power against a psyker who Disrupts: ${rate(contested.ours)}`,
    ],
  };
}

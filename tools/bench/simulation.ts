import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { asNumber, eventsOfType, playOut, range, run, Sandbox, seeded, type Dice } from "../../src/rules/core";
import { necromunda } from "../../src/rules/necromunda";
import { judgeManifest } from "../../src/rules/necromunda/dice/power-dice";
import { rollManifest } from "../../src/rules/necromunda/lab";
import { manifestOdds } from "../../src/rules/necromunda/odds";
import { Failure } from "../failure";
import type { Measured } from "./measure";
import { race } from "./timing";

const DICE = 5;
const ATTEMPT = { willpower: 7, difficulty: 9, concentrated: false };
const TRIALS = 50_000;
/** Standard errors. The peer's dice have no seed, so this must all but never be passed by chance. */
const TOLERANCE = 6;

/** The `manifest` action itself, on a fresh copy of a psyker, with its card's lines and the harm that Perils do. */
function atTheTable() {
  const world = new Sandbox(necromunda);
  const power = { id: "power", name: "Power", kind: "power", state: { difficulty: ATTEMPT.difficulty } };
  const state = { mastery: 3, stats: { willpower: ATTEMPT.willpower }, pool: { value: DICE, max: DICE } };
  world.add("psyker", state, [power]);
  const start = { action: "manifest", actor: "psyker", input: { power: power.id, count: DICE } };
  return (dice: Dice) => run(playOut(world.table(), start), dice);
}

/** On the same dice, the simulated manifest must end as the played one does. */
function compareWithPlay(play: ReturnType<typeof atTheTable>): void {
  for (const seed of range(1, 500)) {
    const { success, peril } = run(rollManifest(ATTEMPT, DICE), seeded(seed));
    const events = play(seeded(seed));
    const [rolled] = eventsOfType(events, "manifestRolled");
    const [suffered] = eventsOfType(events, "perilSuffered");
    if (rolled?.success !== success || (suffered?.peril ?? null) !== peril)
      throw new Failure(`With seed ${seed}, the simulated manifest and the played one end differently.`);
  }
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

export function measureSimulation(): Measured {
  const [dice, peer, play] = [seeded(1), new DiceRoll(`${DICE}d6`), atTheTable()];
  const ours = () => run(rollManifest(ATTEMPT, DICE), dice);
  const times = race({ ours, theirs: () => peer.roll() });
  const { played } = race({ played: () => play(dice) });

  compareWithPlay(play);
  compareWithOdds("Our simulation", ours);
  compareWithOdds("rpg-dice-roller", () => {
    const [{ rolls }] = peer.roll() as unknown as [{ rolls: { value: number }[] }];
    return judgeManifest(
      ATTEMPT,
      rolls.map(({ value }) => value),
    );
  });
  const rate = (microseconds: number) => `${Math.round(1000 / microseconds)} thousand a second`;
  return {
    results: { simulationSpeedup: times.theirs / times.ours, playedManifestSpeedup: times.theirs / played },
    details: [
      `ours ${rate(times.ours)}, rpg-dice-roller ${rate(times.theirs)}`,
      `the action with its card and effects: ${rate(played)}`,
    ],
  };
}

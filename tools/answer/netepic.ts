import {
  asFraction,
  checkFaces,
  eventsOfType,
  group,
  refuse,
  run,
  Sandbox,
  scripted,
  validate,
  whole,
  type Rolling,
} from "../../src/rules/core";
import { netepic } from "../../src/rules/netepic";
import { masteryShape, MOST_DICE, MOST_STANDS } from "../../src/rules/netepic/figure";
import { settingsShape } from "../../src/rules/netepic/game";
import { difficultyShape, gearShape } from "../../src/rules/netepic/items";
import { contestOdds, faceNeeded, rollContest, rollDispel, rollPower } from "../../src/rules/netepic/public";
import { isDestroyed } from "../../src/rules/netepic/stats";

interface Rolled {
  difficulty: number;
  dice: number[];
}
interface Side {
  mastery: number;
  stands?: number;
  dice: number[];
}
interface Activation {
  mastery: number;
  race?: string;
  bonusDice?: number;
  backlashBefore?: number;
  /** The setting. */
  backlash?: string;
  powers: Rolled[];
}

const someDice = (faces: number[]) => validate(whole(1, MOST_DICE), faces.length);
const contestant = (side: Side) => validate(group({ mastery: masteryShape, stands: whole(0, MOST_STANDS) }), side);

function rollAll<T>(rule: Rolling<T>, faces: number[]): T {
  const dice = scripted(faces);
  const result = run(rule, dice);
  return dice.left.length ? refuse("refusal.wrongDice") : result;
}

/** Plays the declaration as a sheet would, and takes each power's result from the events. */
function activation({ powers, backlash, backlashBefore, ...given }: Activation) {
  const world = new Sandbox(netepic);
  world.settings = validate(settingsShape, { backlash });
  world.add("psyker", { mastery: given.mastery, race: given.race, backlash: backlashBefore }, [
    { id: "gear", name: "", kind: "gear", state: given },
    ...powers.map((power, at) => ({
      id: `${at}`,
      name: "",
      kind: "power",
      state: { difficulty: power.difficulty, targets: "self" },
    })),
  ]);
  const declared = powers.map(({ dice }, at) => ({ power: `${at}`, dice: dice.length }));
  const faces = scripted(powers.flatMap(({ dice }) => dice));
  const { events } = world.start("activate", "psyker", { powers: declared }, faces);
  const results = [
    ...eventsOfType(events, "powerRolled").map(({ successes }) => successes),
    ...eventsOfType(events, "powerFizzled").map(() => "fizzled"),
  ];
  const state = world.state("psyker");
  return { refused: false, results, backlash: state.backlash, destroyed: isDestroyed(state) };
}

export const answers: Record<string, (given: never) => object> = {
  "netepic.activation": activation,
  "netepic.power": (given: Rolled) =>
    rollAll(
      rollPower(
        someDice(given.dice),
        faceNeeded(validate(difficultyShape, given.difficulty), validate(gearShape, given)),
      ),
      given.dice,
    ),
  "netepic.dispel": ({
    casterMastery,
    successes,
    dice,
  }: {
    casterMastery: number;
    successes: number;
    dice: number[];
  }) => {
    const left = rollAll(
      rollDispel(
        someDice(dice),
        validate(whole(1, masteryShape.max), casterMastery),
        validate(whole(0, MOST_DICE), successes),
      ),
      dice,
    );
    return { successes: left, fizzled: left === 0 };
  },
  "netepic.contest": ({ first, second }: { first: Side; second: Side }) => {
    const sides = [first.dice, second.dice];
    const { winner, standsLost } = run(rollContest(contestant(first), contestant(second)), (request) =>
      checkFaces(request, sides.shift() ?? []),
    );
    return { winner, standsLost };
  },
  "netepic.contestOdds": (given: { first: Side; second: Side }) => {
    const { first, draw, second } = contestOdds(given.first, given.second);
    return { first: asFraction(first), draw: asFraction(draw), second: asFraction(second) };
  },
};

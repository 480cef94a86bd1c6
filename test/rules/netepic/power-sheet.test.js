import { expect, test } from "vitest";
import { validate } from "../../../src/rules/core";
import { powerShape } from "../../../src/rules/netepic/items";
import { problemsOf } from "../../../src/rules/netepic/powers/problems";
import { unworded } from "../support/words";
import { battleOf, declare, powers, teach } from "./support";

const ZERO = { base: 0, step: 0 };
const problemsWith = (changes) => problemsOf(validate(powerShape, { instruction: "Look.", ...changes }));

test("no power in the compendium has a part that does nothing", () => {
  expect(powers.filter(({ state }) => problemsOf(validate(powerShape, state)).length)).toEqual([]);
});

test.each([
  ["contestWithSelf", { effect: "contest", targets: "self" }],
  ["noRange", { range: ZERO, targets: "enemy" }],
  ["noStands", { effect: "stands", stands: ZERO }],
  ["noSize", { area: { size: ZERO } }],
  ["noHits", { area: { wounds: true, hits: ZERO } }],
  ["nothingPrinted", { instruction: " " }],
  ["nothingAtStake", { effect: "contest", lethal: false, instruction: "" }],
  ["unnamedFigure", { figures: [{ label: "" }] }],
  ["zeroFigure", { figures: [{ label: "Templates", ...ZERO }] }],
])("the sheet flags %s", (problem, changes) => {
  const problems = problemsWith(changes);
  expect([problems, unworded(problems)]).toEqual([[{ key: `netepic.problem.${problem}` }], []]);
});

test("the sheet doesn't flag a field that it hides", () => {
  expect(problemsWith({ effect: "status", stands: ZERO })).toEqual([]);
});

test.each([
  ["figures", { lethal: true, status: "doomed", stands: { base: 9, step: 9 } }],
  ["stands", { lethal: true, status: "doomed" }],
  ["status", { lethal: true, stands: { base: 9, step: 9 } }],
  ["contest", { status: "doomed", stands: { base: 9, step: 9 } }],
])("a power whose effect is %s plays the same whatever its hidden fields hold", (effect, hidden) => {
  const play = (fields) => {
    const world = battleOf("farseer", "boyz");
    teach(world, "farseer", "daKrunch", { effect, lethal: false, ...fields });
    const { log } = declare(world, "farseer", [["daKrunch", 2, "boyz", 10]], ({ count }) => Array(count).fill(6));
    return [log, world.state("boyz")];
  };
  expect(play(hidden)).toEqual(play({}));
});

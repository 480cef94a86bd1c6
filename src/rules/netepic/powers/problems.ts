// The parts of a power that can do nothing, for its sheet to point out.
import { phrase, type Phrase } from "../../core";
import { areaOf, type PowerProfile } from "../items";
import { needsOpponent } from "../targets";
import { isPointed, surroundsPsyker } from "./areas";

const isZero = ({ base, step }: PowerProfile["range"]): boolean => base === 0 && step === 0;

export function problemsOf(power: PowerProfile): Phrase[] {
  const { effect, targets, range, stands, lethal, figures, instruction } = power;
  const area = areaOf(power);
  const printsNothing = figures.length === 0 && !instruction.trim();
  const found = {
    contestWithSelf: needsOpponent(power) && targets === "self",
    noRange: isZero(range) && (surroundsPsyker(power) || (targets !== "self" && !isPointed(power))),
    noSize: area !== null && !surroundsPsyker(power) && isZero(area.size),
    noHits: area?.wounds && isZero(area.hits),
    noStands: effect === "stands" && isZero(stands),
    nothingPrinted: effect === "figures" && printsNothing && !area,
    nothingAtStake: effect === "contest" && !lethal && printsNothing,
    unnamedFigure: figures.some(({ label }) => !label.trim()),
    zeroFigure: figures.some(isZero),
  };
  return Object.entries(found).flatMap(([problem, applies]) => (applies ? phrase(`netepic.problem.${problem}`) : []));
}

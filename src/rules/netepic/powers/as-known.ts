// A power that waits for a dispel, as one viewer knows it.
import { clamp, copyOf, initialOf, phrase, type Viewer } from "../../core";
import type { NetEpicTable } from "../game";
import { LIKELY_MASTERY } from "../guess";
import { areaOf, powerProfileShape, type PowerProfile } from "../items";
import { startsAtPsyker } from "./areas";
import { casterOf, type Caster, type RolledPower } from "./casting";
import { scaled, widthAt } from "./scaling";

type Scale = PowerProfile["range"];

/** Gives what the card printed at these successes, and otherwise grows like the guessed scale. */
function fitted(real: Scale, guessed: Scale, successes: number): Scale {
  const printed = scaled(real, successes);
  const step = clamp(guessed.step, 0, Math.floor(printed / Math.max(1, successes - 1)));
  return { base: printed - step * (successes - 1), step };
}

/** The card prints an area's outline and its harm. The rest is as in the guessed power, or else as in a new one. */
function guessedArea(power: PowerProfile, guess: PowerProfile, successes: number): PowerProfile["area"] {
  const real = areaOf(power);
  const guessed = real && copyOf(powerProfileShape, { area: guess.area ?? {} }).area;
  if (!real || !guessed) return null;
  const { shape, wounds } = real;
  const [size, hits] = [fitted(real.size, guessed.size, successes), fitted(real.hits, guessed.hits, successes)];
  const { step } = guessed.tsm;
  const tsm = { base: scaled(real.tsm, successes) - step * (successes - 1), step };
  const width = widthAt(real, successes) / widthAt({ ...real, size, width: 1 }, successes);
  return { ...guessed, shape, width, size, wounds, hits, tsm };
}

/** The compendium's power of that name, or else a plain one, made to agree with what the card printed. */
function guessedPower({ casting: { name, power, target }, caster, successes }: RolledPower, known: NetEpicTable) {
  const listed = known.world.catalog.find((item) => item.kind === "power" && item.name === name);
  const guessed = listed ? copyOf(powerProfileShape, listed.state) : initialOf(powerProfileShape);
  if (!listed && target && known.find(target.who)?.state.side === known.find(caster.who)?.state.side) {
    guessed.targets = "friend";
  }
  guessed.range = fitted(power.range, guessed.range, successes);
  guessed.area = guessedArea(power, guessed, successes);
  if (power.effect === "stands") {
    guessed.effect = "stands";
    guessed.stands = fitted(power.stands, guessed.stands, successes);
  } else if (guessed.effect === "stands") guessed.effect = "figures";
  return guessed;
}

const NOBODY: Caster = { who: "", name: "", mastery: LIKELY_MASTERY, orkDice: 0, knights: 0 };

function guessedCaster({ who }: Caster, known: NetEpicTable): Caster {
  const unit = known.find(who);
  return unit ? { ...casterOf(unit), mastery: Math.max(1, unit.state.mastery) } : NOBODY;
}

/** Observers use the card's copy of the caster, which counts even if the sheet has changed since the roll. */
export function rolledAsKnown(rolled: RolledPower, known: NetEpicTable, viewer: Viewer): RolledPower {
  const { caster, casting } = rolled;
  const isThere = viewer.knows(caster.who);
  const isAtHidden = casting.target !== null && !viewer.knows(casting.target.who);
  const showsPlace = isAtHidden || (!isThere && startsAtPsyker(casting.power));
  const placed = {
    ...casting,
    area: showsPlace ? null : casting.area,
    caught: casting.caught?.filter((id) => viewer.knows(id)) ?? null,
  };
  const seen: RolledPower = {
    ...rolled,
    caster: isThere ? caster : NOBODY,
    casting: isAtHidden ? { ...placed, target: null, point: phrase("netepic.card.point") } : placed,
  };
  if (isThere && viewer.observes(caster.who)) return seen;
  return {
    ...seen,
    caster: guessedCaster(seen.caster, known),
    casting: { ...seen.casting, power: guessedPower(seen, known) },
  };
}

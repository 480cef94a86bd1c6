// A waiting card as one viewer knows it.
import { copyOf, initialOf, type Viewer, type Wait } from "../core";
import { rested } from "./character/time-spent";
import { duelShape, endure, lastPoint, sizedUp, sizeUp, strikeBack } from "./combat/duel";
import type { Stance } from "./combat/stances";
import type { SwTable } from "./game";
import { hold } from "./powers/concentration";
import { crowdShape, resistCrowd } from "./powers/crowd";
import { powerUse } from "./powers/effect";
import { resist } from "./powers/resist";
import { fuelOf } from "./stats";

const DUEL_STAGES: readonly string[] = [sizeUp, sizedUp, strikeBack, endure, lastPoint].map(({ id }) => id);

function knownStance(stance: Stance, known: SwTable, viewer: Viewer): Stance {
  const figure = known.find(stance.id);
  if (!figure || viewer.observes(stance.id)) return stance;
  // One who is seen to attack does so, even if it was guessed not to be psychic.
  return { ...stance, modifier: 0, lastPoint: stance.strikes && fuelOf(figure.state) === 1, overruled: stance.strikes };
}

function knownDuel(memory: unknown, known: SwTable, viewer: Viewer): object {
  const duel = copyOf(duelShape, memory);
  const [attacker, defender] = [duel.attacker, duel.defender].map((stance) => knownStance(stance, known, viewer));
  return { ...duel, attacker, defender };
}

/** The card gives away a power's name and spell, but not its dice. */
function knownUse(memory: unknown, viewer: Viewer): object {
  const used = copyOf(powerUse, memory);
  if (viewer.observes(used.psychic)) return used;
  const { target, name, spell } = used;
  const psychic = viewer.knows(used.psychic) ? used.psychic : "";
  return { ...initialOf(powerUse), psychic, target, name, spell, psychicOut: true };
}

function knownCrowd(memory: unknown, viewer: Viewer): object {
  const { used, figures } = copyOf(crowdShape, memory);
  return { used: knownUse(used, viewer), figures: figures.filter((id) => viewer.observes(id)) };
}

export function asKnown(wait: Wait, known: SwTable, viewer: Viewer): void {
  const { stage, memory } = wait;
  // What is still to come, such as the rest of a mob, may name hidden figures and is no part of this answer's odds.
  wait.tasks = [];
  if (stage === resist.id) wait.memory = knownUse(memory, viewer);
  else if (stage === resistCrowd.id) wait.memory = knownCrowd(memory, viewer);
  else if (DUEL_STAGES.includes(stage)) wait.memory = knownDuel(memory, known, viewer);
  if (stage === hold.id || stage === rested.id || stage === resistCrowd.id) {
    // Each is asked about itself alone, so the others can be left out.
    wait.offers = wait.offers.filter(({ who }) => viewer.observes(who));
  }
}

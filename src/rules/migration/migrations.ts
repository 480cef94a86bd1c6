import type { Plain } from "../core";
import { htmlOf } from "../core/html";

/**
 * Turns one format into the next, in place. A figure, an item or an encounter may come in part, as a token's
 * differences and a card's history do, so change only the keys that are there. Throw if something can't be converted.
 */
export interface Migration {
  figure?(state: Plain, rules: string): void;
  item?(state: Plain, rules: string, kind: string): void;
  encounter?(state: Plain, rules: string): void;
  settings?(values: Plain, rules: string): void;
  /** By rule set, the settings that this migration does away with, each with its default, so that they can still be read. */
  formerSettings?: Readonly<Record<string, Plain>>;
}

const makeRich = (key: string) => (state: Plain) => {
  if (typeof state[key] === "string") state[key] = htmlOf(state[key]);
};

const MELEE_WEAPONS = ["broadsword", "dagger", "rapier", "saber", "shortsword", "staff"];

/** A weapon that was only dice and a bonus had no reach. A GM's own may be a bow, so it goes on striking alike at any distance. */
function markMissile(state: Plain, kind: string): void {
  if (kind !== "weapon" || !("dice" in state && "bonus" in state) || typeof state.key !== "string") return;
  state.missile = state.anyRange = !MELEE_WEAPONS.includes(state.key);
}

/** A battle stored each side's whole score. It now lists its losses, and stores only the points beyond those. */
function renameScore(state: Plain): void {
  if (!("score" in state)) return;
  state.adjustments = state.score;
  delete state.score;
}

/** A character's attack had no bonus from its class. It gets none until its next level, or until the sheet's box is ticked. */
function keepAttackBonus(state: Plain): void {
  if ("calling" in state) state.classBonus = false;
}

/** For each class, the experience of its second level, which doubles up to its last. */
const LEVELS: Readonly<Record<string, { second: number; last: number }>> = {
  fighter: { second: 2000, last: 10 },
  cleric: { second: 1500, last: 10 },
  magicUser: { second: 2500, last: 12 },
  thief: { second: 1250, last: 10 },
  elf: { second: 5000, last: 8 },
};

/** A character had a level and no experience. It gets what that level starts at. */
function giveExperience(state: Plain): void {
  const { calling, level } = state;
  const levels = typeof calling === "string" && LEVELS[calling];
  if (!levels || typeof level !== "number" || level < 2) return;
  state.experience = levels.second * 2 ** (Math.min(level, levels.last) - 2);
}

/** The first turns format 1 into format 2. Add one whenever `FORMAT` rises. */
export const MIGRATIONS: readonly Migration[] = [
  {
    figure(state) {
      makeRich("notes")(state);
      keepAttackBonus(state);
      giveExperience(state);
    },
    encounter: renameScore,
    item(state, _, kind) {
      makeRich("description")(state);
      markMissile(state, kind);
    },
  },
];

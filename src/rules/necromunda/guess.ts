import { pick, type Guessing } from "../core";
import { fighter } from "./figure";
import type { Necromunda } from "./game";

export const guess: Guessing<Necromunda> = {
  shape: pick(fighter, ["stats", "save"]),
  labels: "necromunda.fields",
  // Whoever controls another's fighter chooses among its powers and weapons, conjured ones too.
  showInHand(known, real) {
    for (const item of [...real.items("power"), ...real.items("weapon")]) known.addItem(item);
    known.state.effects = real.state.effects.filter(({ kind }) => kind === "weapon" || kind === "unarmed");
  },
};

import { pick, type Guessing } from "../core";
import { fighter } from "./figure";
import type { Necromunda } from "./game";

export const guess: Guessing<Necromunda> = {
  shape: pick(fighter, ["stats", "save"]),
  labels: "necromunda.fields",
  // Whoever controls another's fighter chooses among its powers and weapons.
  itemsInHand: ["power", "weapon"],
};

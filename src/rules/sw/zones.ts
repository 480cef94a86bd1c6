import type { Zone } from "../core";
import { SPELLS } from "./charts";
import type { State } from "./figure";

/** Mind Reading goes on overhearing all round the psychic for as long as it is kept up. */
export const zones = ({ held }: State): Zone[] =>
  held
    .filter(({ spell }) => spell === "detectThoughts")
    .map(({ id, name }) => ({ id, name, radius: SPELLS.detectThoughts.range }));

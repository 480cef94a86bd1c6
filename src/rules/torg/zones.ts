import type { Zone } from "../core";
import type { Character } from "./figure";

/** A running power's area stays where it was aimed, unless it is round the psychic. An outbreak's always is. */
export const zones = ({ running, outbreaks }: Character): Zone[] => [
  ...running.flatMap(({ id, name, zone }): Zone[] => {
    if (!zone) return [];
    return [zone.carried ? { id, name, radius: zone.radius } : { id, name, area: zone.area }];
  }),
  ...outbreaks.flatMap(({ id, name, radius }) => (radius ? [{ id, name, radius }] : [])),
];

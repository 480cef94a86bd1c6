import type { Localizable } from "../phrase";
import type { Area } from "./areas";
import type { Location } from "./scene-map";

/** How the choices so far lie on the map. A dialog draws its plan from this, and marks its list of targets. */
export interface Aiming {
  /** Tells several apart, such as the powers of one declaration. */
  label?: Localizable;
  /** The figure that it is measured from. By default, the one who acts. */
  from?: string;
  range?: number | null;
  needsSight?: boolean;
  /** The input's field that a click on a token sets. By default, the first that has targets. */
  target?: string;
  /** That field is a list, and a click adds to it or takes from it. Otherwise a click replaces its figure. */
  many?: boolean;
  /** The `aimedPoint` that a click on open ground sets. Setting it empties the target, and the other way round. */
  point?: string;
  /** The point is a direction for the target, so both stay. */
  keepsTarget?: boolean;
  areas?: readonly Area[];
  /** Who would be in them. */
  caught?: readonly string[];
  /** Where figures would be pushed, at the most. */
  pushes?: readonly { figure: string; to: Location }[];
}

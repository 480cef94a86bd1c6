import type { SwRules } from "../../rules/sw";
import type { ItemScreen } from "../windows";

export const power: ItemScreen<SwRules, "power"> = {
  template: "sw/power",
  height: 580,
  use: ({ id }) => ({ action: "use", input: { power: id } }),
};

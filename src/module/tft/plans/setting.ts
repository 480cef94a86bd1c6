import type { Plan } from "../../../rules/tft/plans/seal";
import { setting } from "../../platform/settings";
import { SYSTEM } from "../../platform/system";

/** A plan, and the id of the user who made it. */
export interface Kept {
  plan: Plan;
  planner: string;
}

/** Client settings never leave the browser, but every world and user there shares them: each has its own shelf. */
export const shelves = setting<{ owner: string; kept: Kept[] }[]>("tftPlans", { scope: "client", initial: [] });

export const KEEP = `${SYSTEM}.tftKeep`;
export const WANTED = `${SYSTEM}.tftWanted`;

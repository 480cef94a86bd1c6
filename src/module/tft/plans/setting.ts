// What must be registered at start-up for plans to be stored and shared.
import type { Plan } from "../../../rules/tft/plans/plan";
import { setting, SYSTEM } from "../../platform";

export interface StoredPlan {
  plan: Plan;
  /** The id of the user who made it. */
  planner: string;
}

/** Client settings never leave the browser, but every world and user there shares them: each has an entry of its own. */
export const storedPlansSetting = setting<{ owner: string; kept: StoredPlan[] }[]>("tftPlans", {
  scope: "client",
  initial: [],
});

export const STORE_QUERY = `${SYSTEM}.tftKeep`;
export const RESEND_QUERY = `${SYSTEM}.tftWanted`;

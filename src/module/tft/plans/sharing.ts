// Copies of plans go between browsers by query, since a query reaches only the user that it is sent to.
import { group, list, text, unlessRefused, validate } from "../../../rules/core";
import type { Seat } from "../../../rules/tft/game";
import { planShape } from "../../../rules/tft/plans/plan";
import { announceChange, owns } from "../../world";
import { RESEND_QUERY, STORE_QUERY, type StoredPlan } from "./setting";
import { plansInPlay, storedPlans, storePlans } from "./storage";

const copiesShape = group({ kept: list(group({ plan: planShape, planner: text() })) });

interface Recipient {
  query(name: string, data: object, options: { timeout: number }): Promise<unknown>;
}

/** A query that fails costs only a copy, which is asked for again. */
async function query(user: Recipient, name: string, data: object): Promise<void> {
  try {
    await user.query(name, data, { timeout: 10_000 });
  } catch (error) {
    console.debug(error);
  }
}

const otherUsers = () => game.users.filter((user) => user.active && user.id !== game.user.id);

/** A plan may go to GMs and to its planner. One that a GM made may go to the figure's players too. */
const mayHold = (user: User, { plan, planner }: StoredPlan) =>
  user.isGM || (owns(user, plan.figure) && (user.id === planner || game.users.get(planner)?.isGM === true));

export function sendCopies(plans: readonly StoredPlan[]): void {
  for (const user of otherUsers()) {
    const copies = plans.filter((each) => mayHold(user, each));
    if (copies.length) void query(user, STORE_QUERY, { kept: copies });
  }
}

export async function receiveCopies(given: unknown): Promise<boolean> {
  const copies = unlessRefused(() => validate(copiesShape, given).kept);
  if (!copies) return false;
  await storePlans(copies);
  announceChange();
  return true;
}

/** A query doesn't say who sent it. So the answer holds nothing, and the plans go by themselves to whoever may hold them. */
export function resendCopies(): boolean {
  if (game.ready) sendCopies(plansInPlay(storedPlans()));
  return true;
}

const asked = new Set<string>();

/** Asks those who might hold a missing plan, once for each seal and each time that they join. */
export function askForCopy({ id: figure, defenceSeal }: Seat): void {
  const keyFor = (user: User) => `${user.id} ${defenceSeal}`;
  for (const user of game.users) if (!user.active) asked.delete(keyFor(user));
  for (const user of otherUsers()) {
    if (asked.has(keyFor(user)) || !(user.isGM || (game.user.isGM && owns(user, figure)))) continue;
    asked.add(keyFor(user));
    void query(user, RESEND_QUERY, {});
  }
}

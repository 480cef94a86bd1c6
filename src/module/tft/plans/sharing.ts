import { group, list, refusalOf, text, validate } from "../../../rules/core";
import { planShape } from "../../../rules/tft/plans/seal";
import { announceChange } from "../../world/changed";
import { owns } from "../../world/rights";
import { KEEP, WANTED, type Kept } from "./setting";
import { allKept, keep, sealedNow } from "./storage";

const parcel = group({ kept: list(group({ plan: planShape, planner: text() })) });

interface Queried {
  query(name: string, data: object, options: { timeout: number }): Promise<unknown>;
}

/** A query reaches only its addressee. One that fails costs only a copy, which is asked for again. */
async function tell(user: User, name: string, data: object): Promise<void> {
  try {
    await (user as unknown as Queried).query(name, data, { timeout: 10_000 });
  } catch (error) {
    console.debug(error);
  }
}

const others = () => game.users.filter((user) => user.active && user.id !== game.user.id);

/** A plan may go to GMs and to its planner. One that a GM made may go to the figure's players too. */
const mayHold = (user: User, { plan, planner }: Kept) =>
  user.isGM || (owns(user, plan.figure) && (user.id === planner || game.users.get(planner)?.isGM === true));

export function sendCopies(plans: readonly Kept[]): void {
  for (const user of others()) {
    const kept = plans.filter((each) => mayHold(user, each));
    if (kept.length) void tell(user, KEEP, { kept });
  }
}

export async function receive(given: unknown): Promise<boolean> {
  if (refusalOf(() => validate(parcel, given))) return false;
  await keep(validate(parcel, given).kept);
  announceChange();
  return true;
}

/** A query doesn't say who sent it. So the answer holds nothing, and the plans go by themselves to whoever may hold them. */
export function resend(): boolean {
  if (game.ready) sendCopies(allKept().filter(sealedNow()));
  return true;
}

const asked = new Set<string>();

/** Asks those who might hold a missing plan, once for each seal and each time that they join. */
export function askFor(figure: string, seal: string): void {
  for (const user of game.users) if (!user.active) asked.delete(`${user.id} ${seal}`);
  for (const user of others()) {
    const key = `${user.id} ${seal}`;
    if (asked.has(key) || !(user.isGM || (game.user.isGM && owns(user, figure)))) continue;
    asked.add(key);
    void tell(user, WANTED, {});
  }
}

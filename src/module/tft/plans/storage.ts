// The plans that this browser holds.
import { equal } from "../../../rules/core";
import { tft } from "../../../rules/tft";
import type { Seat, TftTable } from "../../../rules/tft/game";
import { seal, type Plan } from "../../../rules/tft/plans/plan";
import { matchesSeal, type Suit } from "../../../rules/tft/plans/seal";
import { isUnshown } from "../../../rules/tft/turn/seats";
import { encountersOf, tableAt } from "../../world";
import { storedPlansSetting, type StoredPlan } from "./setting";

/** Beyond the plans in play, this many of the latest stay stored: their commands may still be on the way. */
const SPARE = 40;

const owner = () => `${game.world.id}/${game.user.id}`;

export const storedPlans = (): StoredPlan[] =>
  storedPlansSetting.get().find((entry) => entry.owner === owner())?.kept ?? [];

export const encounterTables = (): TftTable[] =>
  encountersOf(tft).map(({ id }) => tableAt(tft, { actor: "", scene: "", encounter: id ?? "" }));

/** Those of the plans that are under one of the encounters' seals, this turn's or the last's. */
export function plansInPlay(plans: readonly StoredPlan[]): StoredPlan[] {
  const seals = new Set(
    encounterTables().flatMap(({ encounter }) => [
      ...(encounter?.state.earlier ?? []),
      ...(encounter?.state.seats.flatMap(({ attackSeal, defenceSeal }) => [attackSeal, defenceSeal]) ?? []),
    ]),
  );
  return plans.filter(({ plan }) => {
    const { attackSeal, defenceSeal } = seal(plan);
    return seals.has(attackSeal) || seals.has(defenceSeal);
  });
}

function write(added: readonly StoredPlan[]): Promise<unknown> {
  const stored = storedPlans();
  const plans = [
    ...plansInPlay(stored.slice(0, -SPARE)),
    ...stored.slice(-SPARE),
    ...added.filter(({ plan }) => !stored.some((each) => equal(each.plan, plan))),
  ];
  const others = storedPlansSetting.get().filter((entry) => entry.owner !== owner());
  return storedPlansSetting.set([...others, { owner: owner(), kept: plans }]);
}

let writing: Promise<unknown> = Promise.resolve();

/** Writes take turns, or one would lose another's plans. */
export function storePlans(added: readonly StoredPlan[]): Promise<unknown> {
  const next = () => write(added);
  return (writing = writing.then(next, next));
}

/** The plan whose attack or defence is under a seat's seal. Nothing stored is believed until it matches. */
export const storedPlanFor = (seat: Seat, suit: Suit, among = storedPlans()): StoredPlan | undefined =>
  among.findLast(({ plan }) => plan.figure === seat.id && matchesSeal(seat, plan.turn, plan[suit]));

/** The seat has a card yet to show that this browser doesn't hold. */
export const isPlanMissing = (seat: Seat, among: StoredPlan[]): boolean =>
  seat.attackSeal !== "" &&
  ((isUnshown(seat) && !storedPlanFor(seat, "attack", among)) ||
    (seat.defence === "unused" && !storedPlanFor(seat, "defence", among)));

/** A GM's browser holds the players' plans too, and never shows them. */
const maySee = ({ planner }: StoredPlan): boolean => !game.user.isGM || game.users.get(planner)?.isGM === true;

/** The plan under a seat's seal, if this user may be shown it. */
export function visiblePlan(seat: Seat, suit: Suit, among = storedPlans()): Plan | undefined {
  const stored = storedPlanFor(seat, suit, among);
  return stored && maySee(stored) ? stored.plan : undefined;
}

export function lastTurnsPlan({ encounter }: TftTable, figure: string): Plan | undefined {
  const earlier = encounter?.state.earlier ?? [];
  return storedPlans().findLast(
    (stored) => stored.plan.figure === figure && maySee(stored) && earlier.includes(seal(stored.plan).attackSeal),
  )?.plan;
}

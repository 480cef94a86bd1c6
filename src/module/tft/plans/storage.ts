import { tft } from "../../../rules/tft";
import type { Seat, TftTable } from "../../../rules/tft/game";
import { seal, sealOf, type Plan } from "../../../rules/tft/plans/seal";
import { encountersOf } from "../../world/encounters";
import { tableAt } from "../../world/read";
import { shelves, type Kept } from "./setting";

/** Beyond the plans in play, the vault holds this many of the latest: their commands may still be on the way. */
const SPARE = 40;

const owner = () => `${game.world.id}/${game.user.id}`;
export const allKept = (): Kept[] => shelves.get().find((shelf) => shelf.owner === owner())?.kept ?? [];

export const encounterTables = (): TftTable[] =>
  encountersOf(tft).map(({ id }) => tableAt(tft, { actor: "", scene: "", encounter: id ?? "" }));

/** Whether a plan is under one of the encounters' seals, this turn's or the last's. */
export function sealedNow(): (kept: Kept) => boolean {
  const seals = new Set(
    encounterTables().flatMap(({ encounter }) => [
      ...(encounter?.state.earlier ?? []),
      ...(encounter?.state.seats.flatMap(({ attackSeal, defenceSeal }) => [attackSeal, defenceSeal]) ?? []),
    ]),
  );
  return ({ plan }) => ((made) => seals.has(made.attackSeal) || seals.has(made.defenceSeal))(seal(plan));
}

let writing: Promise<unknown> = Promise.resolve();

export function keep(added: readonly Kept[]): Promise<unknown> {
  const write = () => {
    const held = allKept();
    const known = new Set(held.map(({ plan }) => JSON.stringify(plan)));
    const isSealed = sealedNow();
    const old = held.filter((each, at) => at >= held.length - SPARE || isSealed(each));
    const kept = [...old, ...added.filter(({ plan }) => !known.has(JSON.stringify(plan)))];
    return shelves.set([...shelves.get().filter((shelf) => shelf.owner !== owner()), { owner: owner(), kept }]);
  };
  return (writing = writing.then(write, write));
}

/** The plan whose attack or defence is under a seat's seal. Nothing in the vault is believed until it matches. */
export function keptFor(seat: Seat, part: "attack" | "defence", among = allKept()): Kept | undefined {
  const wanted = part === "attack" ? seat.attackSeal : seat.defenceSeal;
  return among.findLast(({ plan }) => plan.figure === seat.id && sealOf(plan.figure, plan.turn, plan[part]) === wanted);
}

/** A GM's browser holds the players' plans too, and never shows them. */
export const maySee = ({ planner }: Kept): boolean => !game.user.isGM || game.users.get(planner)?.isGM === true;

export function lastPlan({ encounter }: TftTable, figure: string): Plan | undefined {
  const earlier = encounter?.state.earlier ?? [];
  return allKept().findLast(
    (kept) => kept.plan.figure === figure && maySee(kept) && earlier.includes(seal(kept.plan).attackSeal),
  )?.plan;
}

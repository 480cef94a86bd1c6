// What worn armour and shields come to. A figure stores that, since its scores are read without its items.
import { isInUse, ofKind, type Item } from "../../core";
import type { Arc } from "../attack-chart";
import type { State } from "../figure";
import type { Tft } from "../game";

type Armour = Item<Tft, "armour">;

const bestOf = (pieces: Armour[]) => pieces.toSorted((a, b) => b.state.hits - a.state.hits)[0]?.state;

export const isReadyShield = (piece: Armour): boolean => isInUse(piece) && piece.state.shield && !piece.state.slung;

/** One suit, one ready shield and one slung shield count: of each, the one that stops most. */
export function wornOf(items: readonly Item<Tft>[]): State["worn"] {
  const worn = ofKind(items, "armour").filter(isInUse);
  const suit = bestOf(worn.filter(({ state }) => !state.shield));
  const ready = bestOf(worn.filter(isReadyShield));
  const slung = bestOf(worn.filter(({ state }) => state.shield && state.slung));
  return {
    suit: suit?.hits ?? null,
    front: ready?.hits ?? 0,
    rear: slung?.hits ?? 0,
    dx: (suit?.dx ?? 0) + (ready?.dx ?? 0),
    ma: suit?.ma ?? null,
  };
}

/** A suit takes the place of a typed armour, and of the DX and MA that were typed for that. */
export const replacesTyped = ({ worn, armour }: State): boolean => worn.suit !== null && armour > 0;

export const armouredDx = (state: State): number =>
  (replacesTyped(state) ? Math.max(state.adjDx, state.dx) : state.adjDx) + state.worn.dx;

export function armouredMa(state: State): number {
  const most = state.worn.ma ?? state.ma;
  return replacesTyped(state) ? most : Math.min(state.ma, most);
}

export const hitsStopped = ({ worn, armour }: State, arc: Arc): number =>
  (worn.suit ?? armour) + (arc === "side" ? 0 : worn[arc]);

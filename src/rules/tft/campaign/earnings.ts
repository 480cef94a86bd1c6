// The experience that a fight earns as it is played.
import { gainExperience, HOUR, keysOf, sum } from "../../core";
import type { Tft, TftFigure, TftTable } from "../game";
import { areFriends } from "../stats";

const FIGHT = "tft.ledger.fight";

/** `deeds` counts each. Nothing is earned on a friend, nor on a hidden figure, whom the gain would give away. */
export function earn(
  table: TftTable,
  figure: TftFigure,
  foe: TftFigure,
  deeds: Partial<Tft["settings"]["earnings"]>,
): void {
  if (figure === foe || areFriends(figure.state, foe.state) || table.isUnseen(foe)) return;
  const points = sum(keysOf(deeds).map((deed) => table.settings.earnings[deed] * (deeds[deed] ?? 0)));
  const { ledger } = figure.state;
  const last = ledger.at(-1);
  gainExperience(table, figure, points, { reason: FIGHT });
  // One entry holds a whole fight.
  if (points && last?.reason === FIGHT && Math.abs(table.time - last.time) < HOUR) {
    ledger.splice(-2, 2, { ...last, points: last.points + points });
  }
}

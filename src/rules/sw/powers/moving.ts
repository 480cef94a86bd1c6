// The powers that take their subject to a point on the map.
import { baseOf, checkRange, directionOf, lengthBetween, mention, phrase, pushOf, refuse, sightOf } from "../../core";
import type { Point, Push } from "../../core";
import { amountOf, spellOf, type SpellName } from "../charts";
import type { SwFigure, SwTable } from "../game";
import { who } from "../lines";
import { standing } from "../nearby";

export const movesSubject = (spell: SpellName | null): boolean => spell === "telekinesis" || !!spellOf(spell).sends;

/** Where the subject would end up. Telekinesis carries it in a straight line, which walls and other creatures stop. */
export function moveOf(table: SwTable, subject: SwFigure, spell: SpellName, point: Point): Push | null {
  const [{ map }, base] = [table, baseOf(table, subject)];
  if (!map || !base) return null;
  const distance = lengthBetween(base, point) / map.unit;
  if (spell === "telekinesis") return pushOf(table, subject, directionOf(base, point), distance, standing(table));
  return { base, to: { ...point, elevation: base.elevation }, travelled: distance, hitsWall: false, hits: [] };
}

export function moveSubject(table: SwTable, subject: SwFigure, spell: SpellName, point: Point): void {
  const move = moveOf(table, subject, spell, point);
  if (!move) return;
  if (move.travelled) table.move(move.base, move.to);
  const key = move.hitsWall ? "stoppedByWall" : move.hits.length ? "stoppedShort" : "moved";
  table.say(`sw.card.${key}`, { ...who(subject), distance: Math.round(move.travelled) });
}

/** Only one whom the psychic can see is spoken of. The GM settles an arrival on top of any other. */
function remindIfOccupied(table: SwTable, psychic: SwFigure, subject: SwFigure, point: Point): void {
  const there = standing(table).find((each) => {
    const base = each.id === subject.id || each.stored.hidden ? undefined : baseOf(table, each);
    return base && lengthBetween(base, point) < base.radius && sightOf(table, psychic, each) !== "blocked";
  });
  if (there) table.remind("sw.warning.occupied", who(there));
}

/** Refuses a point that the power can't take its subject to, and says on the card how far it is, for whoever may save. */
export function checkDestination(
  table: SwTable,
  psychic: SwFigure,
  subject: SwFigure,
  spell: SpellName | null,
  point: Point,
): void {
  if (!spell || !movesSubject(spell)) refuse("sw.refusal.movesNobody");
  const distance = table.distance(subject, point) ?? refuse("sw.refusal.noToken", who(subject));
  const corner = table.map?.corner;
  if (corner && (point.x < 0 || point.y < 0 || point.x > corner.x || point.y > corner.y)) refuse("sw.refusal.offMap");
  const { sends, range = 0 } = spellOf(spell);
  const [from, most] = sends ? [subject, sends] : [psychic, range];
  checkRange(table, from, point, {
    range: most,
    tooFar: (distance) => phrase("sw.refusal.pointTooFar", { ...who(from), distance, range: most }),
  });
  if (sends) remindIfOccupied(table, psychic, subject, point);
  // No sheet has a weight.
  else table.remind("sw.warning.weight", { target: mention(subject), weight: amountOf(spell, psychic.state.level) });
  if (subject !== psychic) table.say("sw.card.destination", { ...who(subject), distance: Math.round(distance) });
}

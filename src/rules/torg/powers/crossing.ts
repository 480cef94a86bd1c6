// A running power affects whoever is in its area, so a move may bring someone under it or free them.
import { afterMoves, dragAction, mention, type Mapped, type Task } from "../../core";
import type { Character, PowerZone, Running } from "../figure";
import type { Torg, TorgFigure, TorgTable } from "../game";
import { eligibleFor, heldIn } from "./area";
import { askToResist } from "./resistance";

const hasZone = ({ running }: Character) => running.some(({ zone }) => zone?.catches);

/** The map as it was before the table's moves. */
function beforeMoves({ map, moves }: TorgTable): Mapped {
  return { map: afterMoves(map, new Map([...moves].map(([token, move]) => [token, { ...move, to: move.from }]))) };
}

/** Each figure resists a use once, however often it comes back. */
function cross(table: TorgTable, psychic: TorgFigure, running: Running, zone: PowerZone): Task[] {
  const figures = eligibleFor(table, psychic);
  const [were, are] = [heldIn(beforeMoves(table), psychic, zone, figures), heldIn(table, psychic, zone, figures)];
  const say = (key: string, figure: TorgFigure) =>
    table.say(`torg.area.${key}`, { who: mention(figure), psychic: mention(psychic), name: running.name });
  const entered = are.filter((figure) => !were.includes(figure));
  const targets = entered.map(({ id }) => id).filter((id) => !zone.targets.includes(id));
  for (const figure of were) if (!are.includes(figure)) say("leaves", figure);
  for (const figure of entered) say(targets.includes(figure.id) ? "enters" : "returns", figure);
  if (!targets.length) return [];
  zone.targets.push(...targets);
  const aimed = { who: psychic.id, use: { targets }, power: zone.resistance, zone };
  return askToResist(table, aimed, running.effect, running);
}

export const tokenMoved = dragAction<Torg>((table) =>
  table
    .all(hasZone)
    .filter(({ state }) => !state.defeated)
    .flatMap((psychic) =>
      psychic.state.running.flatMap((running) => (running.zone ? cross(table, psychic, running, running.zone) : [])),
    ),
);

import type { HeldPower } from "../figure";
import type { SwFigure, SwTable } from "../game";
import { who } from "../lines";

/** Ends the powers that a figure keeps up, or some of them. */
export function letGo(table: SwTable, figure: SwFigure, which: (held: HeldPower) => boolean = () => true): void {
  const ended = figure.state.held.filter(which);
  figure.state.held = figure.state.held.filter((held) => !ended.includes(held));
  for (const { name } of ended) table.say("sw.card.ends", { ...who(figure), power: name });
}

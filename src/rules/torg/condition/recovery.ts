import { flag, group, mention, whole } from "../../core";
import { action, type TorgFigure, type TorgTable } from "../game";
import { isDead, isPsychic } from "../stats";
import { blowText } from "./blows";
import { keepCounts } from "./counts";
import { comeTo } from "./trance";

export function clearShock(table: TorgTable, figure: TorgFigure): void {
  const { state } = figure;
  Object.assign(state, { k: false, o: false, ko: false, knockedDown: false });
  state.shock.value = 0;
  keepCounts(state, table.time);
  comeTo(table, figure);
}

export function recover(table: TorgTable, figure: TorgFigure, night: boolean): void {
  const { state } = figure;
  if (night) Object.assign(state, { awakeAt: null, keptWillpower: null });
  if (isDead(state)) return;
  if (night) for (const usage of state.usage) usage.today = 0;
  const slept = isPsychic(figure) ? "torg.harm.slept" : "torg.healing.slept";
  table.say(night ? slept : "torg.harm.rested", { who: mention(figure) }, { tone: "good" });
  clearShock(table, figure);
}

export const rest = action(
  group({ night: flag() }),
  (table, figure, { night }) => {
    if (isDead(figure.state)) table.forbid("torg.hindrance.dead");
    if (night && figure.state.outbreaks.length) table.forbid("torg.refusal.sleepless");
    recover(table, figure, night);
  },
  { unnoticed: true, variants: () => [{ night: false }, { night: true }] },
);

export function restore(table: TorgTable, figure: TorgFigure, input: { wounds: number; shock: number }): void {
  const { state } = figure;
  if (isDead(state)) table.forbid("torg.hindrance.dead");
  const wounds = Math.min(input.wounds, state.wounds.value);
  const shock = Math.min(input.shock, state.shock.value);
  state.wounds.value -= wounds;
  state.shock.value -= shock;
  keepCounts(state, table.time);
  table.say("torg.harm.healed", {
    who: mention(figure),
    blow: blowText({ wounds, shock, mark: "", knockdown: false }),
  });
  comeTo(table, figure);
}

export const heal = action(group({ wounds: whole(0, 4, 1), shock: whole(0, 999) }), restore);

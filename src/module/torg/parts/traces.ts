import { phrase, signed, timeSpan, type Phrase } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import type { Character } from "../../../rules/torg/figure";
import type { TorgFigure, TorgTable } from "../../../rules/torg/game";
import { sensesTraces } from "../../../rules/torg/powers/traces";
import type { View } from "../../windows";

const MOST_LISTED = 30;

function describe({ time }: TorgTable, figure: TorgFigure, trace: Character["traces"][number]): Phrase {
  const { name, modifier } = trace;
  return phrase("torg.traces.entry", {
    who: figure.name,
    name,
    ago: timeSpan(time - trace.time),
    modifier: signed(modifier),
  });
}

/** Newest first. */
export function latestTraces(table: TorgTable, figures: readonly TorgFigure[]) {
  return figures
    .flatMap((figure) => figure.state.traces.map((trace) => ({ figure, trace })).reverse())
    .sort((a, b) => b.trace.time - a.trace.time)
    .slice(0, MOST_LISTED)
    .map(({ figure, trace }) => ({ traced: figure.id, trace: trace.id, text: describe(table, figure, trace) }));
}

/** For the GM: each trace, with a button for everyone who could try to read it. */
export function tracesView(view: View<TorgRules>, figures: readonly TorgFigure[]) {
  const traces = view.isGM ? latestTraces(view.table, figures) : [];
  const psychics = traces.length ? view.table.inPlay(({ skills }) => skills.psionicManipulation.adds > 0) : [];
  const seekers = psychics.flatMap((figure) => {
    const power = figure.items("power").find(sensesTraces);
    return power ? [{ figure, power: power.id }] : [];
  });
  return traces.map(({ text, ...which }) => ({
    text,
    seekers: seekers.map(({ figure, power }) => ({
      ...view.button("use", { power, ...which }, figure.id),
      who: figure.name,
    })),
  }));
}

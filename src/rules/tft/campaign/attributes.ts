// Attribute points, bought with experience.
import { copyOf, forObservers, group, mention, oneOf, phrase, refuse, spendExperience, sum } from "../../core";
import { figure as figureShape, type State } from "../figure";
import { action, type TftFigure, type TftTable } from "../game";
import { adjDxOf, basePool, isPsion } from "../stats";
import { checkBetweenFights } from "./after-fight";

export const SCORES = ["st", "dx", "iq", "psi"] as const;
export type Score = (typeof SCORES)[number];

export const scoreOf = (state: State, score: Score): number => (score === "st" ? state.st.max : state[score]);
export const attributeTotal = (state: State): number => sum(SCORES.map((score) => scoreOf(state, score)));
export const scoresOf = (state: State): Score[] => SCORES.filter((score) => score !== "psi" || isPsion(state));

/** Goes by the total that the point makes. Null where the chart doesn't reach that. */
export function priceOfPoint({ settings }: TftTable, state: State): number | null {
  const total = attributeTotal(state) + 1;
  return settings.attributePrices.toSorted((a, b) => a.upTo - b.upTo).find(({ upTo }) => total <= upTo)?.price ?? null;
}

/** Makes a lasting change, and says what follows from it. A pool whose size is typed grows like any other. */
export function improve(table: TftTable, figure: TftFigure, change: (state: State) => void): void {
  const { state } = figure;
  const before = copyOf(figureShape, state);
  change(state);
  if (state.poolSize !== null) state.poolSize = Math.min(999, state.poolSize + basePool(state) - basePool(before));
  table.rules.recalculate?.(state, figure.allItems, before, table.settings);
  if (adjDxOf(state) !== adjDxOf(before))
    table.say("tft.advance.adjDx", { score: adjDxOf(state) }, { only: figure.id });
  if (state.pool.max !== before.pool.max) table.say("tft.advance.pool", { who: mention(figure), size: state.pool.max });
}

export const raise = action(
  group({ attribute: oneOf(SCORES, "tft.scores") }),
  (table, figure, { attribute }) => {
    const { state } = figure;
    const data = { who: mention(figure), stat: phrase(`tft.scores.${attribute}`) };
    const score = scoreOf(state, attribute) + 1;
    const most = { st: 999, dx: 99, iq: state.maxIq, psi: 99 }[attribute];
    checkBetweenFights(table, figure);
    if (!scoresOf(state).includes(attribute)) refuse("tft.refusal.noPsion", data);
    if (score > most) refuse("tft.refusal.atMost", { ...data, most });
    const price = priceOfPoint(table, state) ?? refuse("tft.refusal.noPrice", { total: attributeTotal(state) + 1 });
    spendExperience(table, figure, price, { reason: `tft.ledger.${attribute}`, note: `${score}` });
    table.verdict("tft.advance.raises", { ...data, score: forObservers(figure, score) }, { tone: "good" });
    improve(table, figure, () => (attribute === "st" ? state.st.max++ : state[attribute]++));
  },
  { unnoticed: true, variants: (_, { state }) => scoresOf(state).map((attribute) => ({ attribute })) },
);

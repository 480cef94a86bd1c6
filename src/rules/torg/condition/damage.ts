import {
  clamp,
  flag,
  forObservers,
  group,
  mention,
  number,
  optional,
  phrase,
  refuse,
  signed,
  whole,
  type Task,
  type TaskData,
} from "../../core";
import { spendPossibility, willpowerCheck } from "../checks/check";
import { rollChain, type Totals } from "../checks/chains";
import { bonusOf, dieFor } from "../checks/die";
import { asking, choiceStage } from "../choices";
import type { Character } from "../figure";
import { action, figureTask, type TorgFigure, type TorgTable } from "../game";
import { hasPossibility } from "../grounds";
import { isDead, isOut, ratingOf } from "../stats";
import { afterBlow, blowOf, blowShape, blowText, buyOffs, isHarmless, SURE_DEATH, takeBlow } from "./blows";
import { endOutbreak, endRunning } from "./ending";
import { markTired } from "./night";
import { rouse } from "./trance";

const DISTRACTION_DIFFICULTY = 10;

export const hitFields = {
  blow: blowShape,
  /** Strain comes from within, and doesn't break a trance. */
  outside: optional(flag()),
  /** A Possibility is to be paid, and `blow` is what it leaves. */
  bought: optional(flag()),
};

export const damage = action(
  group({ total: whole(0, 199, 10), armour: whole(0, 99) }),
  (table, figure, { total, armour }) => {
    const { points, blow } = damageTo(figure.state, { total, armour });
    table.say(armour ? "torg.harm.armoured" : "torg.harm.damage", {
      total,
      toughness: forObservers(figure, figure.state.attributes.toughness),
      armour: forObservers(figure, armour),
      points: forObservers(figure, points),
    });
    return [strike(figure, { who: figure.id, blow, outside: true })];
  },
  { anytime: true },
);

export function damageTo({ attributes, rated }: Character, { total, armour }: { total: number; armour: number }) {
  const points = total - attributes.toughness - armour;
  return { points, blow: blowOf(points, rated) };
}

/** `excess` is a strain's rating over the psychic's resistance. Each kind is the result points of its blow. */
export const strainTotals = (excess: number): Totals => ({
  kindOf: (total) => clamp(excess - bonusOf(total), -1, SURE_DEATH),
  last: dieFor(excess + 1),
});

export function* rollStrain(state: Character, rating: number) {
  const resistance = ratingOf(state, "psionicResistance");
  const excess = rating - resistance.value;
  const bonus = bonusOf(yield* rollChain(resistance, "torg.dice.strain", () => strainTotals(excess)));
  return { value: resistance.value, bonus, points: excess - bonus, blow: blowOf(excess - bonus, state.rated) };
}

/** `brisk` is for a run of strains, where only a grave one stops to offer a Possibility. */
export const strain = figureTask(
  "strain",
  { rating: number(), brisk: optional(flag()) },
  function* (table, figure, { who, rating, brisk }) {
    const { state } = figure;
    if (!rating || isDead(state)) return;
    const { value, bonus, points, blow } = yield* rollStrain(state, rating);
    table.say("torg.harm.strain", {
      rating: forObservers(figure, rating),
      value: forObservers(figure, value),
      bonus: signed(bonus),
      points: forObservers(figure, points),
    });
    const isGrave = blow.wounds > 0 || isOut(afterBlow(state, blow));
    return [brisk && !isGrave ? suffer({ who, blow }) : strike(figure, { who, blow })];
  },
);

/** Deals a blow, after offering to buy it off if the figure can. */
export const strike = ({ state }: TorgFigure, hit: TaskData<typeof hitFields>): Task =>
  state.possibilities && !isHarmless(hit.blow) ? asking(buyOff, hit) : suffer(hit);

export const buyOff = choiceStage("buyOff", hitFields, {
  lasts: "action",
  restsOn: (table, { who }) => [hasPossibility(table, who)],
  offer: ({ who, blow }) => ({
    who,
    prompt: phrase("torg.harm.ask", { blow: blowText(blow) }),
    labels: buyOffs(blow).map((left) => phrase("torg.harm.leave", { blow: blowText(left) })),
  }),
  answer: (hit, choice) => [
    suffer({ ...hit, blow: buyOffs(hit.blow)[choice] ?? refuse("refusal.notOffered"), bought: true }),
  ],
  pass: (hit) => [suffer(hit)],
});

const suffer = figureTask("suffer", hitFields, (table, figure, { who, blow, outside, bought }) => {
  const { state } = figure;
  if (bought) spendPossibility(table, figure, "damage");
  const tone = isHarmless(blow) ? "good" : "warn";
  table.say(bought ? "torg.harm.bought" : "torg.harm.takes", { who: mention(figure), blow: blowText(blow) }, { tone });
  if (isHarmless(blow)) return;
  markTired(state, table.time);
  takeBlow(state, blow);
  table.report({ type: "damaged", figure: who, amount: blow.shock });
  if (blow.wounds) table.report({ type: "wounded", figure: who, wounds: blow.wounds });
  if (isOut(state)) return collapse(table, figure);
  const inLightTrance = state.under?.depth === "lightTrance";
  if (outside && !inLightTrance) rouse(table, figure);
  if (!state.focus && !(outside && inLightTrance)) return;
  table.heading("torg.focus.distracted");
  return [willpowerCheck(figure, DISTRACTION_DIFFICULTY, keepFocus.pending<"margin">({ who }))];
});

function collapse(table: TorgTable, figure: TorgFigure): void {
  const { state } = figure;
  table.verdict(isDead(state) ? "torg.harm.dead" : "torg.harm.out", { who: mention(figure) }, { tone: "bad" });
  state.focus = null;
  for (const outbreak of state.outbreaks) endOutbreak(table, figure, outbreak);
  if (state.under) state.under.wakesAt = null;
  if (!isDead(state)) return;
  state.under = null;
  for (const running of state.running) endRunning(table, figure, running, table.time);
}

const keepFocus = figureTask("keepFocus", { margin: number() }, (table, figure, { margin }) => {
  const held = margin >= 0;
  table.say(held ? "torg.focus.held" : "torg.focus.lost", { who: mention(figure) }, { tone: held ? "good" : "bad" });
  if (held) return;
  figure.state.focus = null;
  if (figure.state.under?.depth === "lightTrance") rouse(table, figure);
});

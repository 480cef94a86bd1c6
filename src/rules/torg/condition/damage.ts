import {
  clamp,
  flag,
  forObservers,
  group,
  list,
  mention,
  number,
  optional,
  phrase,
  refuse,
  signed,
  text,
  whole,
  type Localizable,
  type Phrase,
  type Task,
  type TaskData,
} from "../../core";
import { spendPossibility, willpowerCheck } from "../checks/check";
import { rollChain, type Totals } from "../checks/chains";
import { bonusOf, dieFor } from "../checks/die";
import { asking, choiceStage } from "../choices";
import { armourOf } from "../combat/gear";
import type { Character } from "../figure";
import { action, figureTask, makers, type TorgFigure } from "../game";
import { hasPossibility } from "../grounds";
import { standing } from "../standing-answers";
import { isDead, isOut, ratingOf } from "../stats";
import {
  bestBuyOff,
  blowOf,
  blowShape,
  blowText,
  buyOffs,
  isGrave,
  isHarmless,
  neededBuyOff,
  SURE_DEATH,
  type Blow,
} from "./blows";
import { collapse } from "./collapse";
import { dealBlow } from "./healing";
import { markTired } from "./night";
import { rouse } from "./trance";

const DISTRACTION_DIFFICULTY = 10;

export const hitFields = {
  blow: blowShape,
  /** Strain comes from within, and doesn't break a trance. */
  outside: optional(flag()),
  /** A Possibility is to be paid, and `blow` is what it leaves. */
  bought: optional(flag()),
  /** The card is another figure's, so the question says whom it is about. */
  named: optional(flag()),
};

type Hit = TaskData<typeof hitFields>;

/** A damage total from outside. `armour` stands in for what is worn, unless it is 0. */
interface Damage {
  total: number;
  armour?: number;
  ignoresArmour?: boolean | undefined;
  /** The figure whose observers alone see the total. */
  secretOf?: string | undefined;
}

export function damageTo(figure: TorgFigure, { total, armour: typed, ignoresArmour }: Damage) {
  const { attributes, rated } = figure.state;
  const armour = ignoresArmour ? 0 : typed || armourOf(figure);
  const points = total - attributes.toughness - armour;
  return { armour, points, blow: blowOf(points, rated) };
}

function damageText(figure: TorgFigure, damage: Damage): Phrase {
  const { armour, points } = damageTo(figure, damage);
  const shown = (value: Localizable) => (damage.secretOf ? forObservers({ id: damage.secretOf }, value) : value);
  return phrase(armour ? "torg.harm.armoured" : "torg.harm.damage", {
    total: shown(damage.total),
    toughness: forObservers(figure, figure.state.attributes.toughness),
    armour: forObservers(figure, armour),
    points: shown(forObservers(figure, points)),
  });
}

export const damage = action(
  group({ total: whole(0, 199, 10), armour: whole(0, 99), ignoresArmour: flag() }),
  (table, figure, input) => {
    table.show({ kind: "text", text: damageText(figure, input) });
    return [strike(figure, { who: figure.id, blow: damageTo(figure, input).blow, outside: true })];
  },
  { anytime: true },
);

/** Deals one damage total to each target. Those who may buy it off are asked side by side. */
export const hurt = makers.task(
  "hurt",
  { targets: list(text()), total: number(), ignoresArmour: optional(flag()), secretOf: optional(text()) },
  (table, { targets, ...damage }) => {
    const taken: Task[] = [];
    const asked: Hit[] = [];
    for (const figure of table.findAll(targets).filter(({ state }) => !isDead(state))) {
      const hit = { who: figure.id, blow: damageTo(figure, damage).blow, outside: true, named: true };
      const sum = { who: mention(figure), sum: damageText(figure, damage) };
      table.say("torg.harm.to", sum, { tone: "quiet", only: figure.id });
      if (mayBuyOff(figure, hit)) asked.push(hit);
      else taken.push(suffer(hit));
    }
    return asked.length ? [...taken, asking(buyOff, ...asked)] : taken;
  },
);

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
    return [brisk && !isGrave(state, blow) ? suffer({ who, blow }) : strike(figure, { who, blow })];
  },
);

const mayBuyOff = ({ state }: TorgFigure, { blow }: Hit) => state.possibilities > 0 && !isHarmless(blow);

/** Deals a blow, after offering to buy it off if the figure can. */
const strike = (figure: TorgFigure, hit: Hit): Task => (mayBuyOff(figure, hit) ? asking(buyOff, hit) : suffer(hit));

/** Where a figure has given several, the one that spends least comes first. */
const standingBuyOffs = (state: Character, blow: Blow) => [
  standing("neverBuyOff"),
  ...(isGrave(state, blow) ? [] : [standing("takeLightBlows")]),
  standing("buyOffGraveBlows", neededBuyOff(state, blow)),
  standing("alwaysBuyOff", bestBuyOff(state, blow)),
];

export const buyOff = choiceStage("buyOff", hitFields, {
  lasts: "action",
  restsOn: (table, { who }) => [hasPossibility(table, who)],
  offer({ who, blow, named }, table) {
    const figure = table.find(who);
    const data = { blow: blowText(blow) };
    return {
      who,
      prompt:
        named && figure ? phrase("torg.harm.askOne", { ...data, who: mention(figure) }) : phrase("torg.harm.ask", data),
      labels: buyOffs(blow).map((left) => phrase("torg.harm.leave", { blow: blowText(left) })),
      standing: figure ? standingBuyOffs(figure.state, blow) : [],
    };
  },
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
  dealBlow(table, figure, blow);
  table.report({ type: "damaged", figure: who, amount: blow.shock });
  if (blow.wounds) table.report({ type: "wounded", figure: who, wounds: blow.wounds });
  if (isOut(state)) return collapse(table, figure);
  const inLightTrance = state.under?.depth === "lightTrance";
  if (outside && !inLightTrance) rouse(table, figure);
  if (!state.focus && !(outside && inLightTrance)) return;
  table.heading("torg.focus.distracted");
  return [willpowerCheck(figure, DISTRACTION_DIFFICULTY, keepFocus.pending<"margin">({ who }))];
});

const keepFocus = figureTask("keepFocus", { margin: number() }, (table, figure, { margin }) => {
  const held = margin >= 0;
  table.say(held ? "torg.focus.held" : "torg.focus.lost", { who: mention(figure) }, { tone: held ? "good" : "bad" });
  if (held) return;
  figure.state.focus = null;
  if (figure.state.under?.depth === "lightTrance") rouse(table, figure);
});

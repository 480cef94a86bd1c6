// A blow on its way to a figure, who may first buy it off.
import { flag, mention, number, optional, phrase, refuse, type Task, type TaskData } from "../../core";
import { spendPossibility, willpowerCheck } from "../checks/check";
import { asking, choiceStage } from "../choices";
import type { Character } from "../figure";
import { figureTask, type TorgFigure } from "../game";
import { hasPossibility } from "../grounds";
import { standing } from "../standing-answers";
import { isOut } from "../stats";
import { bestBuyOff, blowShape, blowText, buyOffs, isGrave, isHarmless, neededBuyOff, type Blow } from "./blows";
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

export type Hit = TaskData<typeof hitFields>;

export const mayBuyOff = ({ state }: TorgFigure, { blow }: Hit) => state.possibilities > 0 && !isHarmless(blow);

/** Deals a blow, after offering to buy it off if the figure can. */
export const strike = (figure: TorgFigure, hit: Hit): Task =>
  mayBuyOff(figure, hit) ? asking(buyOff, hit) : suffer(hit);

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

export const suffer = figureTask("suffer", hitFields, (table, figure, { who, blow, outside, bought }) => {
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

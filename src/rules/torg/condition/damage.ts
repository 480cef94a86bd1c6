import { flag, forObservers, group, mention, phrase, signed, whole, type Localizable } from "../../core";
import { asking, proceed, step, type Step } from "../agenda";
import { spendPossibility, willpowerCheck } from "../checks/check";
import { bonusOf, rollChain } from "../checks/die";
import type { Character } from "../figure";
import { action, type TorgFigure, type TorgTable } from "../game";
import { isDead, isOut, ratingOf } from "../stats";
import { afterBlow, blowOf, blowText, buyOffs, isHarmless, takeBlow, type Blow } from "./blows";
import { endOutbreak, endRunning } from "./ending";
import { rouse } from "./trance";

const DISTRACTION = 10;

interface Hit {
  blow: Blow;
  /** Strain comes from within, and doesn't break a trance. */
  outside?: boolean;
  bought?: boolean;
}

const keepFocus = step("keepFocus", (table, figure, _, { margin }) => {
  const held = margin >= 0;
  table.say(held ? "torg.focus.held" : "torg.focus.lost", { who: mention(figure) }, { tone: held ? "good" : "bad" });
  if (held) return [];
  figure.state.focus = null;
  if (figure.state.under?.depth === "lightTrance") rouse(table, figure);
  return [];
});

function collapse(table: TorgTable, figure: TorgFigure): void {
  const { state } = figure;
  table.verdict(isDead(state) ? "torg.harm.dead" : "torg.harm.out", { who: mention(figure) }, { tone: "bad" });
  state.focus = null;
  for (const outbreak of state.outbreaks) endOutbreak(table, figure, outbreak);
  if (isDead(state)) for (const running of state.running) endRunning(table, figure, running, table.time);
}

const suffer = step<Hit>("suffer", (table, figure, { blow, outside, bought }) => {
  const { state } = figure;
  if (bought) spendPossibility(figure);
  const tone = isHarmless(blow) ? "good" : "warn";
  table.say(bought ? "torg.harm.bought" : "torg.harm.takes", { who: mention(figure), blow: blowText(blow) }, { tone });
  if (isHarmless(blow)) return [];
  takeBlow(state, blow);
  state.awakeAt = table.time;
  if (isOut(state)) collapse(table, figure);
  const lightly = state.under?.depth === "lightTrance";
  if (outside && !lightly) rouse(table, figure);
  if (isOut(state) || !(state.focus || (outside && lightly))) return [];
  table.heading("torg.focus.distracted");
  return [willpowerCheck(figure, DISTRACTION, keepFocus(figure, null))];
});

/** A blow would wound or knock out. */
const isGrave = (state: Character, blow: Blow): boolean => blow.wounds > 0 || isOut(afterBlow(state, blow));

function strike(figure: TorgFigure, hit: Hit, offer = true): Step[] {
  const otherwise = [suffer(figure, hit)];
  if (!offer || !figure.state.possibilities || isHarmless(hit.blow)) return otherwise;
  const answers = buyOffs(hit.blow).map((blow) => ({
    label: phrase("torg.harm.leave", { blow: blowText(blow) }),
    steps: [suffer(figure, { ...hit, blow, bought: true })],
  }));
  const prompt = phrase("torg.harm.ask", { blow: blowText(hit.blow) });
  return [asking("buyOff", { who: figure.id, prompt, answers, otherwise })];
}

/** `brisk` is for a run of strains, where only a grave one stops to offer a Possibility. */
export const strain = step<{ rating: number; brisk?: boolean }>("strain", function* (table, figure, { rating, brisk }) {
  if (!rating) return [];
  const { state } = figure;
  const resistance = ratingOf(state, "psionicResistance");
  const bonus = bonusOf(yield* rollChain(resistance, "torg.dice.strain"));
  const points = rating - resistance.value - bonus;
  const own = (value: Localizable) => forObservers(figure, value);
  table.say("torg.harm.strain", {
    rating: own(rating),
    value: own(resistance.value),
    bonus: signed(bonus),
    points: own(points),
  });
  const blow = blowOf(points, state.rated);
  return strike(figure, { blow }, !brisk || isGrave(state, blow));
});

export const damage = action(group({ total: whole(0, 199, 10), armour: whole(0, 99) }), (table, figure, input) => {
  const toughness = figure.state.attributes.toughness + input.armour;
  const points = input.total - toughness;
  table.say("torg.harm.damage", {
    ...input,
    toughness: forObservers(figure, toughness),
    points: forObservers(figure, points),
  });
  return proceed(table, strike(figure, { blow: blowOf(points, figure.state.rated), outside: true }));
});

export function recover(table: TorgTable, figure: TorgFigure, night: boolean): void {
  const { state } = figure;
  if (night) state.awakeAt = null;
  if (isDead(state)) return;
  Object.assign(state, { k: false, o: false, ko: false, knockedDown: false });
  state.shock.value = 0;
  if (night) for (const usage of state.usage) usage.today = 0;
  table.say(night ? "torg.harm.slept" : "torg.harm.rested", { who: mention(figure) }, { tone: "good" });
}

export const rest = action(
  group({ night: flag() }),
  (table, figure, { night }) => {
    if (isDead(figure.state)) table.forbid("torg.hindrance.dead");
    recover(table, figure, night);
  },
  { unnoticed: true },
);

export const heal = action(group({ wounds: whole(0, 4, 1), shock: whole(0, 999) }), (table, figure, input) => {
  const { state } = figure;
  if (isDead(state)) table.forbid("torg.hindrance.dead");
  const wounds = Math.min(input.wounds, state.wounds.value);
  const shock = Math.min(input.shock, state.shock.value);
  state.wounds.value -= wounds;
  state.shock.value -= shock;
  table.say("torg.harm.healed", {
    who: mention(figure),
    blow: blowText({ wounds, shock, mark: "", knockdown: false }),
  });
});

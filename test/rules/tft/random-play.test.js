import { expect, test } from "vitest";
import { range, refusalOf, run, seeded } from "../../../src/rules/core";
import { planOf, randomChoice } from "../../../src/rules/tft/plans/choice";
import { actingNow } from "../../../src/rules/tft/turn/participants";
import { planners } from "../../../src/rules/tft/plans/planning";
import { seal } from "../../../src/rules/tft/plans/plan";
import { Fight, fighter, psion } from "./table";

test.each(range(1, 12))("no card or turn is ever stuck, seed %i", (seed) => {
  const dice = seeded(seed);
  const pick = (options) => options[dice({ count: 1, sides: options.length })[0] - 1];
  const scores = [12, 13, 14];
  const figures = { a: psion(pick(scores)), b: psion(pick(scores)), c: psion(13), f: fighter(pick(scores)) };
  const fight = new Fight(figures, { tieDie: seed % 3 === 0 });

  const reply = (card) => {
    const { who } = pick(card.wait.offers);
    const { stage } = card.wait;
    if (pick(range(1, 6)) === 1 || !fight.figure(who)) return fight.pass(card, who, dice);
    const secret = fight.plans[who]?.[stage === "defend" ? "defence" : "attack"];
    if (refusalOf(() => fight.answer(card, who, stage === "battle" ? { x: 4 } : { secret }, dice)))
      fight.pass(card, who, dice);
  };
  const strike = () => {
    const [{ figure } = {}] = actingNow(fight.table());
    if (figure) refusalOf(() => cards.push(fight.start("strike", figure.id, { target: pick(fight.all()) }, dice)));
  };
  const edit = () => {
    fight.state(pick(fight.all())).st.value--;
    cards.push(fight.advance(0, dice));
  };
  const next = () => cards.push(fight.next(dice));
  let cards = [];

  for (const turn of range(1, 4)) {
    fight.newRound();
    for (const { figure } of planners(fight.table())) {
      fight.plans[figure.id] = planOf(figure.id, turn, run(randomChoice(fight.table(), figure), dice), () => "salt");
      fight.start("plan", figure.id, seal(fight.plans[figure.id]));
    }
    for (let moves = 0; !fight.order.over || cards.length; moves++) {
      expect(moves).toBeLessThan(150);
      if (turn === 3 && moves === 3) fight.figures.delete("c");
      const answer = () => reply(pick(cards));
      pick(cards.length ? [answer, answer, answer, answer, strike] : [next, next, next, strike, edit])();
      cards = cards.filter((card) => card?.wait);
    }
    const left = fight.encounter.state.seats.filter(({ id }) => fight.figure(id));
    expect(left.filter(({ attack }) => ["called", "shown", "fizzling", "faceDown"].includes(attack))).toEqual([]);
  }
});

import { expect } from "vitest";
import { editByHand, isPlain, refusalOf, Sandbox } from "../../../src/rules/core";
import { tft } from "../../../src/rules/tft";
import { planOf } from "../../../src/rules/tft/plans/choice";
import { handOf } from "../../../src/rules/tft/plans/hand";
import { seal } from "../../../src/rules/tft/plans/plan";
import { loadPack } from "../../../tools/packs/load";
import { unworded } from "../support/words";

export const modes = loadPack("tft", "modes").map(({ _id, name, type, system }) => ({
  id: _id,
  name,
  kind: type === "tftAttack" ? "attack" : "defence",
  state: system,
}));

export const full = (score) => ({ value: score, max: score });
export const psion = (iq, more) => ({
  iq,
  psi: 6,
  talent: 1,
  st: full(20),
  ...(!more?.pool && { pool: full(20), poolSize: 20 }),
  ...more,
});
export const fighter = (adjDx, more) => ({ adjDx, st: full(20), damage: { dice: 1, bonus: 0 }, ...more });

export const stab = (target, more) => ({ attack: "Mental Stab", target, defence: "Mask Mind", ...more });
export const guard = { defence: "Echo Hall" };

/** The middle of the hex that is `q` east and `r` south-east of the first. */
export const hex = (q, r) => ({ x: q + r / 2, y: (r * Math.sqrt(3)) / 2 });

export const keysOn = ({ log }) => log.flatMap(({ text }) => text?.key ?? []);

/** Three dice that make a roll, then `count` that miss one. */
export const win = (count) => [1, 1, 1, ...Array(count).fill(6)];
export const HIT = [1, 2, 2];

export function refusal(work) {
  const refused = refusalOf(work);
  expect(unworded(refused?.reason)).toEqual([]);
  return refused?.reason.key.split(".").at(-1);
}

/** A sandbox that also holds the plans, as the players' browsers would. */
export class Fight extends Sandbox {
  plans = {};
  sender = { isGM: true };

  constructor(figures, settings = {}) {
    super(tft);
    this.settings = settings;
    for (const [id, state] of Object.entries(figures)) this.add(id, state, state.talent ? modes : []);
  }

  move(...given) {
    const card = super.move(...given);
    expect(unworded(card)).toEqual([]);
    return card;
  }

  draft(id, { attack, target = "", point, decoys = [], defence } = {}) {
    const { attacks, defences } = handOf(this.table().figure(id));
    const choice = {
      attack: attacks.find(({ name }) => name === attack) ?? null,
      defence: defences.find(({ name }) => name === defence) ?? null,
      target,
      point,
      decoys,
    };
    return planOf(id, this.encounter.state.turn, choice, () => `salt of ${id}`);
  }

  plan(id, choice) {
    const plan = this.draft(id, choice);
    const card = this.start("plan", id, seal(plan));
    this.plans[id] = plan;
    return card;
  }

  /** A new turn, up to the locking of these plans. */
  deal(choices) {
    this.newRound();
    for (const [id, choice] of Object.entries(choices)) this.plan(id, choice);
    return this;
  }

  next(faces) {
    return this.start("nextTurn", "", {}, faces);
  }

  show(card, id) {
    const secret = this.plans[id][card.wait.stage === "defend" ? "defence" : "attack"];
    return this.answer(card, id, { secret });
  }

  /** Shows every card that is asked for. */
  showAll(card) {
    while (card.wait && card.wait.stage !== "battle") this.show(card, card.wait.offers[0].who);
    return card;
  }

  /** Types over values on a sheet. */
  type(id, values) {
    const figure = this.figure(id);
    const { after } = editByHand(tft, figure, (state) => {
      for (const [key, value] of Object.entries(values))
        state[key] = isPlain(value) ? { ...state[key], ...value } : value;
    });
    this.add(id, after, figure.items);
    this.advance(0);
    return this;
  }

  delete(id) {
    this.figures.delete(id);
    this.advance(0);
  }

  seat(id) {
    return this.encounter.state.seats.find((seat) => seat.id === id);
  }

  pool(id) {
    return this.state(id).pool.value;
  }

  get order() {
    const { initiatives, ...rest } = tft.turns.order(this.table());
    return { ...rest, initiatives: Object.fromEntries(initiatives) };
  }
}

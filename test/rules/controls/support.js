import { expect } from "vitest";
import { refusalOf, Sandbox } from "../../../src/rules/core";
import { unworded } from "../support/words";

export const full = (score) => ({ value: score, max: score });

/** Checks the wording of every card. */
class Box extends Sandbox {
  sender = { isGM: true };

  move(...given) {
    const card = super.move(...given);
    expect(unworded(card)).toEqual([]);
    return card;
  }

  get order() {
    const { initiatives, ...rest } = this.rules.turns.order(this.table());
    return { ...rest, initiatives: Object.fromEntries(initiatives) };
  }
}

export function boxOf(rules, figures, hidden = []) {
  const box = new Box(rules);
  for (const [id, { items, ...state }] of Object.entries(figures)) box.add(id, state, items);
  for (const id of hidden) box.hidden.add(id);
  return box;
}

/** The key of the refusal that `work` ends in, which must have its words. */
export function refusal(work) {
  const refused = refusalOf(work);
  expect(unworded(refused?.reason)).toEqual([]);
  return refused?.reason.key;
}

/** The lines that every player sees. */
export const openLines = ({ log }) => log.filter(({ only }) => !only);
export const keysOf = (lines) => lines.map(({ kind, text }) => text?.key ?? kind);

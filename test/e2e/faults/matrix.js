import { describe, expect, test } from "vitest";
import { valueAt } from "../../../src/rules/core";
import { FULL, GENERATIONS, useTable } from "../support/index.js";
import { scripts } from "../support/scripts.js";

/**
 * Declares scenarios on one table. Each plays once, in the rule set that it names; `npm run test:full` plays it in all
 * of them and in both generations.
 */
export function scenarios(options, declare) {
  describe.each(GENERATIONS)("Foundry %d", (generation) => {
    const table = useTable({ ...options, generation });
    declare(table, (name, usual, play) => {
      const chosen = scripts.filter(({ id }) => FULL || process.env.RULE_SET || id === usual);
      for (const script of chosen) test(`${name} (${script.id})`, () => play(script));
    });
  });
}

/** What a figure has stored, less the bookkeeping. */
export async function stateOf(seat, { uuid }) {
  const state = await seat.state(uuid);
  delete state.applied;
  return state;
}

/** Notes an amount now. The function returned checks, on every screen, that it has been spent so many times. */
export async function watchCost(table, figure, spends) {
  const read = async (seat) =>
    spends ? valueAt(await seat.state(figure.uuid), spends.path) : await stateOf(seat, figure);
  const before = await read(table.seats[0]);
  return async (times) => {
    if (!spends && times > 0) return;
    for (const seat of table.seats) expect(await read(seat)).toEqual(spends ? before - spends.by * times : before);
  };
}

export const perform = (seat, { uuid }, { action, input, dice }) => seat.act(uuid, action, input, dice);

export const cardsOf = async (seat, action) =>
  (await seat.cards()).filter((card) => card.action === action && card.status !== "refused");

/** Posts a copy of a message as this seat's user, after `forge` has changed its command. Gives the copy's id. */
export async function repost(seat, id, forge = () => {}) {
  const source = await seat.run((id) => JSON.parse(JSON.stringify(game.messages.get(id).toObject())), id);
  const command = JSON.parse(source.system.command);
  const rolls = source.rolls.map((roll) => JSON.parse(roll));
  forge(command, rolls);
  const { type, content } = source;
  const data = {
    type,
    content,
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    system: { command: JSON.stringify(command) },
  };
  const copy = await seat.run(async (data) => (await ChatMessage.create(data)).id, data);
  await seat.table.settled();
  return copy;
}

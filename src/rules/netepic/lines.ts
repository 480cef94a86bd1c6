import { GM, mention, phrase, type Phrase } from "../core";
import type { Side } from "./figure";
import type { NetEpicTable, Unit } from "./game";
import type { PowerProfile } from "./items";
import { reachAt } from "./powers/scaling";
import { orkDice } from "./stats";

export const sideName = (side: Side): Phrase => phrase(`netepic.side.${side}`);

export function showReach(table: NetEpicTable, power: PowerProfile, successes: number): void {
  const facts = reachAt(power, successes);
  if (facts.length) table.show({ kind: "facts", facts });
}

export function sayInstruction(table: NetEpicTable, { instruction }: PowerProfile): void {
  if (instruction) table.say("netepic.card.instruction", { text: instruction });
}

/** Players read the same whether or not hidden units are among them. */
export function sayCaught(table: NetEpicTable, caught: readonly Unit[]): void {
  const [seen, hidden] = [table.seen(caught), caught.filter((unit) => table.isUnseen(unit))];
  table.say(`netepic.card.${seen.length ? "caught" : "caughtNobody"}`, { units: seen.map(mention) });
  if (hidden.length) table.say("netepic.card.caughtHidden", { units: hidden.map(mention) }, { only: GM });
}

export function sayOrkDice(table: NetEpicTable, ork: Unit): void {
  const slots = { who: mention(ork), points: ork.state.powerPoints, count: orkDice(ork.state) };
  table.say("netepic.card.gathers", slots, { only: ork.id });
}

// How odds and the lab answer a card's questions.
import { copyOf, entriesIn, isPlain, type Offer, type Policy, type Wait } from "../core";
import { perilOf, type Peril } from "./charts";
import { contact } from "./combat/charge";
import { frontArc } from "./combat/hits";
import { reaction } from "./combat/melee";
import { reroll } from "./dice/rerolls";
import type { Necromunda, NecromundaTable } from "./game";
import { disrupt, strongestOf } from "./powers/disrupt";
import { resist } from "./powers/perils";
import { upkeep } from "./powers/upkeep";
import { diceToDisrupt } from "./standing";

/** Least harmful first. */
const MILDEST: readonly Peril[] = ["whispers", "surge", "seared", "inverse", "possession", "tear"];

/** The stages whose first choice is taken: the first weapon, the ward's save and the first power. */
const TAKEN: readonly string[] = [contact.id, reaction.id, frontArc.id, upkeep.id];

/** As the dice picker assumes, there is one attempt, with all the dice of whoever has most. */
function chooseDisrupt(table: NecromundaTable, { memory, offers }: Wait, { who }: Offer): object | null {
  const { tried } = entriesIn(memory);
  if (!Array.isArray(tried) || tried.length) return null;
  const strongest = strongestOf(table.findAll(offers.map((offer) => offer.who)));
  const count = strongest?.id === who && diceToDisrupt(strongest.state);
  return count ? { count } : null;
}

function chooseResistance(table: NecromundaTable, { memory }: Wait, { who, choices = [] }: Offer): object | null {
  const total = Number(entriesIn(memory).total);
  const { mastery } = table.figure(who).state;
  const harmOf = ({ ignore, shift }: { ignore: boolean; shift: number }) =>
    ignore ? -1 : MILDEST.indexOf(perilOf(total, shift, mastery));
  const [best] = choices.map(({ input }) => copyOf(resist.input, input)).sort((a, b) => harmOf(a) - harmOf(b));
  return best && harmOf(best) < MILDEST.indexOf(perilOf(total)) ? best : null;
}

export const policy: Policy<Necromunda> = (table, wait, offer) => {
  if (wait.stage === disrupt.id) return chooseDisrupt(table, wait, offer);
  if (wait.stage === resist.id) return chooseResistance(table, wait, offer);
  const input = TAKEN.includes(wait.stage) && offer.choices?.[0]?.input;
  return isPlain(input) ? input : null;
};
policy.passes = [reroll.id];

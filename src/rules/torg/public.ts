import * as ledger from "./builder/ledger";
import * as legality from "./builder/legality";
import { profileOf } from "./powers/profile";

export { optionOf } from "./builder/editing";
export { suggest } from "./builder/suggest";
export { measureOf, secondsOf, valueOf } from "./charts";
export { rollDie, rollPossibility } from "./checks/chains";
export { bonusOf, levelOf } from "./checks/die";
export { blowOf, buyOffs } from "./condition/blows";
export { endings } from "./endings";
export type { Character } from "./figure";
export type { Torg } from "./game";
export type { Base, Build, Option, OptionType } from "./items";
export { chanceToActivate, chanceToReach, levelOdds, strainOdds } from "./odds";
export { gateResult } from "./powers/activation";
export { difficultRise } from "./powers/profile";

/** The library calls a ledger's `stats` its `figures`. */
type Released<L extends ledger.Ledger> = Omit<L, "stats"> & { figures: L["stats"] };

const released =
  <Args extends unknown[], L extends ledger.Ledger>(work: (...args: Args) => L) =>
  (...args: Args): Released<L> => {
    const { stats, ...rest } = work(...args);
    return { ...rest, figures: stats };
  };

export const ledgerOf = released(ledger.ledgerOf);
export const assess = released(legality.assess);
export const legalLedger = released(legality.legalLedger);
export const planOf = released(profileOf);
export const cautionsOf = ({ figures, ...rest }: Released<ledger.Ledger>) =>
  legality.cautionsOf({ ...rest, stats: figures });

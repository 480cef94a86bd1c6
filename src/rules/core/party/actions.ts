import type { Makers } from "../define";
import { awardAction } from "./award";
import { mobAction } from "./mob";
import type { PartyRules } from "./party-rules";
import type { PartyGame } from "./shapes";
import { itemActions } from "./use-item";

/** The actions that every rule set with a party has. */
export const partyActions = <G extends PartyGame>(makers: Makers<G>, party: PartyRules<G>) => ({
  ...itemActions(makers, party),
  award: awardAction(party),
  mobAttack: mobAction(makers, party),
});

export interface PartyTypes {
  game: PartyGame;
  actions: ReturnType<typeof partyActions<PartyGame>>;
  stages: { id: string };
}

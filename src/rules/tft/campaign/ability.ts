import { group, partyItems, whole, type GroupShape, type PartyItems } from "../../core";

/** A plain ability, with the IQ points that it takes up and, for a Physicker, the hits that it heals after a fight. */
export const ability = group({
  ...partyItems.ability.fields,
  iqPoints: whole(0, 99, 1),
  aid: whole(0, 99),
}) as GroupShape<PartyItems["ability"] & { iqPoints: number; aid: number }>;

// The charts of the time between fights. The GM edits them all.
import { group, list, oneOf, text, whole } from "../../core";

const points = (initial?: number) => whole(0, 1e6, initial);

const talentLevel = group({
  iq: whole(0, 99),
  iqPoints: whole(0, 99),
  /** Given to one who has none, and so no range. */
  psi: whole(0, 99),
  transfer: oneOf(["none", "trance", "probe", "touch"], "tft.transferModes"),
  /** The compendium's modes that come with it, by name, with commas between. */
  modes: text(),
});

export const campaignCharts = {
  healing: group({ hits: whole(0, 99, 1), days: whole(1, 365, 2) }),
  earnings: group({ hit: points(1), felled: points(10), battle: points(3) }),
  duels: group({
    survivor: points(50),
    outmatched: points(100),
    margin: whole(0, 99, 3),
    winner: points(30),
    loser: points(20),
  }),
  attributePrices: list(group({ upTo: whole(0, 9999), price: points() }), [
    { upTo: 36, price: 125 },
    { upTo: 40, price: 250 },
    { upTo: 45, price: 1000 },
    { upTo: 50, price: 3000 },
  ]),
  talentLevels: list(talentLevel, [
    {
      iq: 12,
      iqPoints: 1,
      psi: 3,
      transfer: "trance",
      modes: "Psychic Blast, Mind Melding, Mental Stab, Mask Mind, Echo Hall",
    },
    {
      iq: 16,
      iqPoints: 2,
      psi: 3,
      transfer: "probe",
      modes: "Dominate Ego, Cortex Crush, Thorn Hedge, Anchor Stone, Sealed Vault",
    },
    { iq: 20, iqPoints: 2, psi: 3, transfer: "touch", modes: "Infernate, Area Blast" },
    { iq: 24, iqPoints: 2, psi: 3, transfer: "none", modes: "Cruel Crush" },
  ]),
};

// What a player knows of a figure whose sheet they can't read: their guess, and what play has shown everyone.
import { pick, type Guessing } from "../core";
import { figure, type Condition, type State } from "./figure";
import type { Tft, TftFigure, TftTable } from "./game";
import { doesDamage, type AttackCard } from "./items";
import { adjDxOf, dxPenalty, iqOf, isDead, isDown } from "./stats";
import { participantOf, type Participant } from "./turn/participants";

/** The IQ that the order of action shows, or has shown. */
function listedIq(participant: Participant | undefined): number | null {
  if (!participant) return null;
  const { figure, seat, by } = participant;
  return by === "iq" && !seat.held ? iqOf(figure.state) : seat.tells.iq;
}

/** A card has told everyone of it. One that was set by hand has its kind as its id, but a struggle shows in the order. */
const isAnnounced = ({ id, kind }: Condition): boolean => kind === "struggling" || (kind !== "boosted" && id !== kind);

/** Everyone sees who is down, but not how near to it the others are. */
function showHarm({ state }: TftFigure, real: State, typedHits: number): void {
  const { st } = state;
  if (isDown(real)) st.value = isDead(real) ? 0 : 1;
  else st.value = Math.max(2, st.value);
  st.max = Math.max(st.max, st.value);
  state.fallen = real.fallen;
  state.hits = Math.max(0, real.hits - typedHits);
  state.hitAt = real.hitAt;
  state.conditions = real.conditions.filter(isAnnounced);
}

/** A figure with a pool is a psion, and is taken to know the compendium's defences. */
function showTalent(known: TftFigure, table: TftTable): void {
  if (!known.state.pool.max) return;
  known.state.talent = 1;
  for (const mode of table.catalog("defence")) known.addItem(mode);
}

export const guess: Guessing<Tft, Pick<State, "iq" | "psi" | "st" | "armour">> = {
  shape: pick(figure, ["iq", "psi", "st", "armour"]),
  labels: "tft.fields",
  showPublic(known, real, table) {
    const { state } = known;
    const participant = participantOf(table, real.id);
    showHarm(known, real.state, participant?.seat.typedHits ?? 0);
    showTalent(known, table);
    state.iq = listedIq(participant) ?? state.iq;
    if (participant?.by === "adjDx") state.adjDx = adjDxOf(real.state) + dxPenalty(state);
  },
};

/** What is left to guess of the target of a weapon. */
export const ATTACK_GUESSES = ["st.value", "armour"];

/** What is left to guess of a figure's score in a Battle of Wills. */
export function willGuesses(table: TftTable, id: string, touch: boolean): string[] {
  if (touch) return ["psi"];
  return listedIq(participantOf(table, id)) === null ? ["iq"] : [];
}

/** What is left to guess of the victim of an attack mode. */
export const modeGuesses = (table: TftTable, id: string, card: AttackCard | null | undefined): string[] =>
  card ? [...willGuesses(table, id, card.touch), ...(doesDamage(card) ? ["st.value"] : [])] : [];

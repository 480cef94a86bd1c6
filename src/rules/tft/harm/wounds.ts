import { clamp, forObservers, initialOf, mention, phrase, roll, rollOne, sum, type Rolling } from "../../core";
import type { AttackCard, DefenceCard } from "../items";
import { conditionShape, TURN_SECONDS, type Condition, type TftFigure, type TftTable } from "../game";
import { acting, finish, hold, places, slotNow } from "../turn/participants";
import { isDead, isDown, spend } from "../stats";

/** The hits in one turn that shake a figure, and that fell it. */
export function thresholds(fullSt: number): [number, number] {
  if (fullSt >= 50) return [15, 25];
  return fullSt >= 30 ? [9, 16] : [5, 8];
}

/** Lasts for the rest of this turn and `turns` more. It replaces its like rather than adding to it. */
export function afflict(table: TftTable, { state }: TftFigure, turns: number, given: Partial<Condition>): void {
  const until = table.time + (turns + 1) * TURN_SECONDS;
  const added = { ...initialOf(conditionShape), id: table.newId(), until, ...given };
  state.conditions = [...state.conditions.filter(({ kind, of }) => kind !== added.kind || of !== added.of), added];
}

/** Whoever shares the slot acts at the same time, so nothing done to them in it changes their own action. */
function shield(table: TftTable, victim: TftFigure): boolean {
  const place = acting(table).find(({ figure }) => figure === victim);
  const others = places(table).filter(({ figure, waiting }) => figure !== victim && (waiting || !isDown(figure.state)));
  if (!place || !others.some(({ at }) => at === place.at)) return false;
  hold(place);
  return true;
}

/** Damage that is already past armour. */
export function wound(table: TftTable, victim: TftFigure, hits: number): void {
  const { state } = victim;
  const who = mention(victim);
  const locked = ["moving", "acting"].includes(table.encounter?.state.phase ?? "");
  const place = places(table).find(({ figure }) => figure === victim);
  const together = shield(table, victim);
  const now = slotNow(table);
  const before = place ? state.hits : 0;
  state.st.value = Math.max(-999, state.st.value - hits);
  if (state.countedSt !== null) state.countedSt = state.st.value;
  if (place) state.hits = Math.min(9999, before + hits);

  const [shakes, fells] = thresholds(state.st.max).map((mark) => before < mark && before + hits >= mark);
  if (isDown(state)) table.say(isDead(state) ? "tft.harm.dead" : "tft.harm.unconscious", { who }, { tone: "bad" });
  else if (fells) table.say("tft.harm.falls", { who }, { tone: "bad" });
  else if (shakes) table.say("tft.harm.reels", { who }, { tone: "warn" });
  if (fells) state.fallen = true;
  if (shakes && !place) afflict(table, victim, 1, { kind: "reeling", penalty: 2 });
  if (!place || !locked || together) return;

  const { seat } = place;
  if (seat.attack === "faceDown" || seat.attack === "called") {
    Object.assign(seat, { attack: "fizzling", hurtAt: now, held: null });
    table.say("tft.fizzle.hurt", { who }, { tone: "warn" });
  }
  if (fells || isDown(state)) finish(place);
}

/** Counts ST lost by any other means, such as an edit of the sheet, as damage. */
export function noticeWounds(table: TftTable): void {
  const edited = table.members(({ st, countedSt }) => countedSt !== null && countedSt !== st.value);
  const losses = edited.map((figure) => {
    const { state } = figure;
    const hits = (state.countedSt ?? 0) - state.st.value;
    state.edits++;
    state.countedSt = state.st.value += Math.max(0, hits);
    return { figure, hits };
  });
  for (const { figure, hits } of losses) if (hits > 0) wound(table, figure, hits);
}

function* crushBrain(table: TftTable, victim: TftFigure, bonus: number): Rolling<void> {
  const { state } = victim;
  const lost = Math.max(0, (yield* rollOne(6, "tft.harm.brainDie")) + bonus - 3);
  state.maxIq = Math.max(0, state.maxIq - lost);
  state.iq = Math.min(state.iq, state.maxIq);
  table.say(lost ? "tft.harm.brain" : "tft.harm.brainSpared", { who: mention(victim), lost, bonus });
}

/** What a won Battle of Wills does. `defence` is the card that stood against it. */
export function* strikeMind(
  table: TftTable,
  victim: TftFigure,
  card: AttackCard,
  defence: DefenceCard | null,
): Rolling<void> {
  const from = table.log.length;
  const { effect, turns } = card;
  const rolled = effect === "narrated" || effect === "bar" ? [] : yield* roll(card.dice, 6, "tft.harm.amount");
  const amount = clamp(sum(rolled) + card.bonus, 0, 200);
  const words = { who: mention(victim), mode: card.name, amount, turns: phrase("tft.turns", { count: turns }) };
  const bad = { tone: "bad" } as const;
  shield(table, victim);
  if (effect === "dizzy") afflict(table, victim, turns, { kind: "dizzy", penalty: amount });
  if (effect === "bar") afflict(table, victim, turns, { kind: "barred" });
  if (effect === "drain") words.amount = spend(victim.state, amount, table.time);
  table.say(`tft.harm.${effect === "paralyse" ? "damage" : effect}`, words, bad);
  if (effect === "paralyse" && defence) {
    afflict(table, victim, turns, { kind: "paralysed", of: defence.line, name: defence.name });
    table.say("tft.harm.paralyse", { ...words, defence: defence.name }, bad);
  }
  if ((effect === "damage" || effect === "paralyse") && amount) {
    wound(table, victim, amount);
    if (card.brain !== null && amount >= 5) yield* crushBrain(table, victim, card.brain);
  }
  table.conceal(from, victim);
}

export function strikeBody(table: TftTable, victim: TftFigure, damage: number): void {
  const { armour } = victim.state;
  const hits = Math.max(0, damage - armour);
  const words = {
    who: mention(victim),
    damage,
    armour: forObservers(victim, armour),
    hits: forObservers(victim, hits),
  };
  table.say(hits ? "tft.strike.wounds" : "tft.strike.stopped", words);
  if (hits) wound(table, victim, hits);
}

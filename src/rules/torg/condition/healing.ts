// What the clock does to the hurt.
import {
  forObservers,
  mention,
  number,
  periodsHealed,
  phrase,
  signed,
  stopHealing,
  timeSpan,
  type Rolling,
  type Task,
} from "../../core";
import { woundDifficulty } from "../campaign/charts";
import { rollDie } from "../checks/chains";
import { bonusOf, dieFor } from "../checks/die";
import { figureTask, type TorgFigure, type TorgTable } from "../game";
import { isDead, isOut, MORTAL_WOUNDS, ratingOf } from "../stats";
import { blowText, takeBlow, type Blow } from "./blows";
import { bleedsOutAt, healingOf, keepCounts } from "./counts";
import { isShaken } from "./night";
import { comeTo } from "./trance";

/** In one move of the clock. Only a character who can hardly ever succeed needs more. */
const MOST_ROLLS = 100;

/** Marks a blow, and starts the counts of its healing and bleeding. A fresh K or O counts afresh. */
export function dealBlow(table: TorgTable, figure: TorgFigure, blow: Blow): void {
  const { state } = figure;
  const { time } = table;
  const wasDead = isDead(state);
  const letters = takeBlow(state, blow);
  if (letters.includes("K")) stopHealing(state.recovery.k);
  if (letters.includes("O")) stopHealing(state.recovery.o);
  keepCounts(state, time);
  if (isDead(state) && !wasDead) state.diedAt = time;
  if (!blow.wounds || state.wounds.value !== MORTAL_WOUNDS || !table.settings.healing.bleedingRounds) return;
  state.bleedingSince = time;
  const left = forObservers(figure, timeSpan((bleedsOutAt(state, table.settings.healing) ?? time) - time));
  table.say("torg.healing.bleeds", { who: mention(figure), left }, { tone: "bad" });
}

/** Heals shock, K and O for the time that has passed, and gives the rolls for wounds that are due. */
export function healWithTime(table: TorgTable, figure: TorgFigure): Task[] {
  const { state } = figure;
  const who = mention(figure);
  const healing = healingOf(state, table.settings.healing);
  const periods = (harm: keyof typeof healing) => periodsHealed(healing[harm].count, table.time, healing[harm]);
  const wasOut = isOut(state);
  const shock = Math.min(state.shock.value, periods("shock"));
  const [o, k, rolls] = [periods("o"), periods("k"), periods("wounds")];
  state.shock.value -= shock;
  if (o) Object.assign(state, { o: false, ko: false });
  if (k) state.k = false;
  keepCounts(state, table.time);

  if (shock || o || k) {
    const blow = [
      ...(shock ? [blowText({ wounds: 0, knockdown: false, mark: "", shock })] : []),
      ...(k ? [phrase("torg.blow.K")] : []),
      ...(o ? [phrase("torg.blow.O")] : []),
    ];
    table.say("torg.healing.recovers", { who, blow }, { tone: "good", only: figure.id });
    if (!isShaken(state)) state.knockedDown = false;
  }
  if (wasOut && !isOut(state)) table.say("torg.healing.comesTo", { who }, { tone: "good" });
  comeTo(table, figure);
  return rolls ? [recoveryRoll({ who: figure.id, left: Math.min(rolls, MOST_ROLLS) })] : [];
}

/** It offers no Possibility, so that a fortnight asks nobody anything. */
const recoveryRoll = figureTask("recoveryRoll", { left: number() }, function* (table, figure, { who, left }): Rolling<
  Task[]
> {
  const { state } = figure;
  const difficulty = woundDifficulty(table.settings.healing, state.wounds.value);
  if (difficulty === undefined) return [];
  const from = table.log.length;
  const toughness = ratingOf(state, "toughness");
  const care = state.care ?? 0;
  const needed = difficulty - toughness.value - care;
  const bonus = bonusOf(
    yield* rollDie(toughness, () => ({ kindOf: (die) => bonusOf(die) >= needed, last: dieFor(needed) })),
  );
  const heals = bonus >= needed;
  state.care = null;
  if (heals) state.wounds.value--;
  keepCounts(state, table.time);

  const sum = phrase(care ? "torg.healing.sumWithCare" : "torg.healing.sum", {
    value: toughness.value,
    care: signed(care),
    bonus: signed(bonus),
    total: toughness.value + care + bonus,
    difficulty,
  });
  const result = heals ? (state.wounds.value ? "better" : "whole") : "noBetter";
  table.say(`torg.healing.${result}`, { who: mention(figure), sum }, { tone: heals ? "good" : "quiet" });
  table.restrict(from, who);
  return left > 1 ? [recoveryRoll({ who, left: left - 1 })] : [];
});

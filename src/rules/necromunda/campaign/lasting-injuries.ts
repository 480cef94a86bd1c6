import type { Localizable, Rolling } from "../../core";
import { figureId, gainExperience, group, mention, pointsText, range, refuse, roll, rollOne, text } from "../../core";
import { d3 } from "../charts";
import { gmAction, type Fighter, type NecromundaTable } from "../game";
import { phraseAbout, phraseOf, say, verdict } from "../lines";
import { rowAt, type InjuryRow } from "./charts";
import { setFitness } from "./fitness";
import { canStore, canWorsen, changeScore, scoreAfter } from "./statline";

export const injuryName = ({ injury, name }: Pick<InjuryRow, "injury" | "name">): Localizable =>
  name || phraseOf(`lastingInjury.${injury}`);

export const injuryRowAt = ({ settings }: NecromundaTable, roll: number): InjuryRow =>
  rowAt(settings.lastingInjuries, roll) ??
  refuse("necromunda.no.row", { chart: phraseOf("charts.lastingInjuries"), roll });

/** Refuses a chart with a gap. */
export function checkInjuryChart(table: NecromundaTable): void {
  for (const tens of range(1, 6)) for (const ones of range(1, 6)) injuryRowAt(table, 10 * tens + ones);
}

/** Enters XP in the ledger and on the card. `why` is a key under `necromunda.ledger`. */
export function earn(table: NecromundaTable, who: Fighter | undefined, points: number, why: string): void {
  if (!who || !points || who.state.fitness === "dead") return;
  const reason = `necromunda.ledger.${why}`;
  gainExperience(table, who, points, { reason });
  say(table, "earns", who, { points: pointsText(table.rules, points), reason: { key: reason } }, "good");
}

/** `by` is whoever put it Out of Action. */
export function die(table: NecromundaTable, who: Fighter, by: string): void {
  setFitness(who.state, "dead");
  who.state.wounds.value = 0;
  verdict(table, "dies", who, {}, "bad");
  table.report({ type: "died", figure: who.id });
  earn(table, table.find(by), table.settings.postBattle.forKill, "kill");
}

export function sendToRecovery(table: NecromundaTable, who: Fighter): void {
  setFitness(who.state, "inRecovery");
  say(table, "toRecovery", who, {}, "warn");
}

function worsen(table: NecromundaTable, who: Fighter, { injury, name, worsens, alsoWorsens }: InjuryRow): void {
  const { state } = who;
  const stats = [...new Set([worsens, alsoWorsens])].filter((stat) => stat !== null);
  if (stats.length === 0) return;
  const worsened = stats.filter((stat) => canWorsen(table, state, stat));
  for (const stat of worsened) changeScore(state, stat, -1);
  state.injuries.push({ id: table.newId(), injury, name, worsened });
  if (worsened.length) say(table, "worsened", who, { stats: worsened.map((stat) => phraseOf(`stat.${stat}`)) }, "bad");
  else say(table, "atWorst", who, {}, "quiet");
}

export function* suffer(table: NecromundaTable, who: Fighter, row: InjuryRow, by: string): Rolling<void> {
  say(table, "lastingInjury", who, { injury: injuryName(row) });
  worsen(table, who, row);
  if (row.teaches) earn(table, who, d3(yield* rollOne(6, phraseOf("roll.lesson"), d3)), "lesson");
  if (row.leaves === "dead") die(table, who, by);
  else if (row.leaves === "inRecovery") sendToRecovery(table, who);
  else setFitness(who.state, row.leaves);
  earn(table, table.find(by), row.attackerGains, "memorable");
}

export function* rollLastingInjury(table: NecromundaTable, who: Fighter, by: string): Rolling<void> {
  const [tens = 0, ones = 0] = yield* roll(2, 6, phraseAbout("roll.lastingInjury", who));
  yield* suffer(table, who, injuryRowAt(table, 10 * tens + ones), by);
}

/** Takes a Lasting Injury off the sheet and gives back what it took, as for bionics. */
export const removeInjury = gmAction(group({ fighter: figureId(), injury: text() }), (table, input) => {
  const who = table.figure(input.fighter);
  const { state } = who;
  const injury =
    state.injuries.find(({ id }) => id === input.injury) ?? refuse("necromunda.no.injury", { who: mention(who) });
  state.injuries = state.injuries.filter((each) => each !== injury);
  for (const stat of injury.worsened) if (canStore(stat, scoreAfter(state, stat, 1))) changeScore(state, stat, 1);
  say(table, "injuryRemoved", who, { injury: injuryName(injury) }, "good");
});

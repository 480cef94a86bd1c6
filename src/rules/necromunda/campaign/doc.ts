// A fighter with a Critical Injury dies unless the gang pays the Doc.
import type { Localizable, Rolling, Value } from "../../core";
import { forFigure, group, list, nothing, number, rollOne, rollTotal, sum, text } from "../../core";
import { sideOf } from "../fighters/sides";
import { figureTask, stage, type Fighter, type NecromundaTable } from "../game";
import { forbid, groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { checkInjuryChart, die, injuryRowAt, sendToRecovery, suffer } from "./lasting-injuries";

/** `by` put the fighter Out of Action. */
const patient = group({ id: text(), by: text(), fee: number() });
type Patient = Value<typeof patient>;

export const creditsText = (count: number): Localizable => phraseOf("moneyAmount", { count });

export const isCritical = ({ state }: Fighter): boolean => state.fitness === "critical";

/** The patient pays first, and then the richest of those friends whom the user may answer for. */
function payDoc(table: NecromundaTable, who: Fighter, fee: number): void {
  const friends = table
    .all(({ money }) => money > 0)
    .filter((each) => each !== who && sideOf(each) === sideOf(who) && table.sender.mayAnswer(each.id, "doc"))
    .sort((a, b) => b.state.money - a.state.money);
  const payers = [who, ...friends];
  const has = sum(payers.map(({ state }) => state.money));
  if (has < fee) forbid(table, "fee", who, { fee: creditsText(fee), has: creditsText(has) });
  let left = fee;
  for (const payer of payers) {
    const share = Math.min(left, payer.state.money);
    if (share <= 0) continue;
    left -= share;
    payer.state.money = Math.round((payer.state.money - share) * 100) / 100;
    say(table, "paysDoc", payer, { credits: creditsText(share) });
  }
}

const operate = figureTask("operate", { by: text() }, function* (table, who, { by }): Rolling<void> {
  const { docKillsUpTo, docCuresFrom } = table.settings.postBattle;
  const face = yield* rollOne(6, phraseAbout("roll.doc", who));
  if (face <= docKillsUpTo) return die(table, who, by);
  if (face >= docCuresFrom) return sendToRecovery(table, who);
  const row = injuryRowAt(table, 50 + (yield* rollOne(6, phraseAbout("roll.stabilised", who))));
  yield* suffer(table, who, row.leaves === "critical" ? { ...row, leaves: "inRecovery" } : row, by);
});

const caseOf = (patients: readonly Patient[], who: string) => patients.find(({ id }) => id === who);

export const doc = stage("doc", {
  data: group({ patients: list(patient) }),
  input: nothing,
  // Nobody dies because the clock has moved. The patient is out of play meanwhile.
  lasts: "untilAnswered",
  sideBySide: true,
  asksDefeated: true,
  offers: (table, { patients }) =>
    patients.flatMap(({ id, fee }) =>
      table.findAll([id]).map((who) => ({
        who: id,
        prompt: phraseAbout("ask.doc", who, { fee: creditsText(fee) }),
        choices: [{ label: phraseOf("ask.payDoc", { fee: creditsText(fee) }), input: {} }],
        pass: phraseOf("ask.noDoc"),
      })),
    ),
  restsOn: (table, _, id) => table.findAll([id]).map((who) => groundAbout(isCritical(who), "notCritical", who)),
  answer(table, { patients }, id) {
    const { fee = 0, by = "" } = caseOf(patients, id) ?? {};
    checkInjuryChart(table);
    return forFigure(table, id, (who) => {
      payDoc(table, who, fee);
      return [operate({ who: id, by })];
    });
  },
  pass: (table, { patients }, id) =>
    forFigure(table, id, (who) => (isCritical(who) ? die(table, who, caseOf(patients, id)?.by ?? "") : undefined)),
});

export function* rollFee(table: NecromundaTable, who: Fighter): Rolling<number> {
  const { docDice, docCredits } = table.settings.postBattle;
  const from = table.log.length;
  const total = yield* rollTotal(docDice, 6, phraseAbout("roll.fee", who, { credits: docCredits }));
  table.conceal(from, who);
  return total * docCredits;
}

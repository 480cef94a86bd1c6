// The post-battle sequence: wrap-up, Lasting Injuries, experience, the scenario's award and the Doc.
import type { Rolling, Task, Tasks, Value } from "../../core";
import { figureId, flag, GM, group, list, mention, number, oneOf, optional, phrase } from "../../core";
import { gainExperience, pointsText, refuseIncomplete, rollOne, text, whole } from "../../core";
import { figureTask, stage, task, type Fighter, type NecromundaTable } from "../game";
import { phraseAbout, phraseOf, say } from "../lines";
import { isDown, isInAction } from "../stats";
import { byName } from "../targets";
import { sayIfAffordable } from "./advances";
import { rankRowOf } from "./charts";
import { creditsText, doc, isCritical, rollFee } from "./doc";
import { isFit } from "./fitness";
import { checkInjuryChart, earn, rollLastingInjury } from "./lasting-injuries";
import { rank } from "./record";
import { takeOutsOf } from "./take-outs";

/** How one fighter's battle went. The card keeps it, since the sheets are cleared when the game ends. */
const report = group({
  id: text(),
  ended: oneOf(["unhurt", "seriouslyInjured", "outOfAction", "outCold"], ""),
  by: text(),
  takenOut: list(rank),
  rallies: number(),
});
export type Report = Value<typeof report>;

/** Marked Defeated counts as Out of Action. */
function endingOf({ state }: Fighter): Report["ended"] {
  if (!isInAction(state) ? state.fled : !isDown(state) && !state.defeated) return "unhurt";
  if (state.webbed) return "outCold";
  return isInAction(state) && !state.defeated ? "seriouslyInjured" : "outOfAction";
}

export const reportOn = (table: NecromundaTable, who: Fighter): Report => ({
  id: who.id,
  ended: endingOf(who),
  by: isInAction(who.state) ? "" : who.state.takenOutBy,
  takenOut: takeOutsOf(table, who).map(({ rank }) => rank),
  rallies: who.state.rallies,
});

export const isCasualty = ({ ended }: Report): boolean => ended === "seriouslyInjured" || ended === "outOfAction";
export const isEventful = (each: Report): boolean => isCasualty(each) || each.takenOut.length + each.rallies > 0;

const rollInjury = figureTask("rollInjury", { by: text(), injured: flag() }, function* (table, who, { by, injured }) {
  if (!isFit(who.state)) return;
  if (injured) {
    const { succumbsUpTo } = table.settings.postBattle;
    const succumbs = (face: number) => face <= succumbsUpTo;
    const face = yield* rollOne(6, phraseAbout("roll.wrapUp", who, { upTo: succumbsUpTo }), succumbs);
    if (!succumbs(face)) return say(table, "pullsThrough", who, {}, "good");
  }
  yield* rollLastingInjury(table, who, by);
});

const experience = figureTask("experience", { takenOut: list(rank), rallies: number() }, (table, who, data) => {
  const { settings } = table;
  for (const each of data.takenOut) {
    const more = rankRowOf(settings, each).attackerGains;
    earn(table, who, settings.postBattle.forTakingOut + more, more ? "tookOutLeader" : "tookOut");
  }
  earn(table, who, data.rallies * settings.postBattle.forRallying, "rallied");
});

/** Each of them gets the `points`, and they share the `credits`. `why` is a key under `necromunda.ledger`. */
const award = task(
  "scenarioAward",
  { figures: list(text()), points: number(), credits: optional(number()), why: oneOf(["tookPart", "scenario"], "") },
  (table, { figures, points, credits = 0, why }) => {
    const living = table.findAll(figures).filter(({ state }) => state.fitness !== "dead");
    const [who, reason] = [living.map(mention), `necromunda.ledger.${why}`];
    if (living.length === 0) return;
    for (const [at, each] of living.entries()) {
      gainExperience(table, each, points, { reason });
      each.state.money += Math.floor((credits + living.length - 1 - at) / living.length);
    }
    const earned = { who, points: pointsText(table.rules, points), reason: phrase(reason) };
    if (points) table.say("necromunda.say.eachEarns", earned, { tone: "good" });
    if (credits) table.say("necromunda.say.shares", { who, credits: creditsText(credits) }, { tone: "good" });
  },
);

const callDoc = task("callDoc", { casualties: list(report) }, function* (table, { casualties }): Rolling<Tasks> {
  const patients = [];
  for (const { id, by } of casualties) {
    const who = table.find(id);
    if (who && isCritical(who)) patients.push({ id, by, fee: yield* rollFee(table, who) });
  }
  return [doc({ patients })];
});

const affords = task("affords", { figures: list(text()) }, (table, { figures }) => {
  for (const who of table.findAll(figures)) sayIfAffordable(table, who);
});

const idsIn = (reports: readonly Report[]) => reports.map(({ id }) => id);

export const postBattle = stage("postBattle", {
  data: group({ reports: list(report) }),
  input: group({
    /** These take no Lasting Injury. */
    spared: list(figureId()),
    forTakingPart: whole(0, 999),
    winners: list(figureId()),
    points: whole(0, 999),
    credits: whole(0, 99_999),
  }),
  lasts: "round",
  settlesByAnswer: true,
  offers: () => [{ who: GM, prompt: phraseOf("ask.postBattle"), pass: phraseOf("ask.oneOff") }],
  restsOn: () => [],
  targets: (table, { reports }) => ({
    spared: byName(table.findAll(idsIn(reports.filter(isCasualty)))),
    winners: byName(table.findAll(idsIn(reports))),
  }),
  answer(table, { reports }, _, { spared, forTakingPart, winners, points, credits }): Task[] {
    const casualties = reports.filter((each) => isCasualty(each) && !spared.includes(each.id));
    if (casualties.length) checkInjuryChart(table);
    if (points + credits > 0 && winners.length === 0) refuseIncomplete("party.refusal.nobody");
    table.say("necromunda.say.postBattle", {}, { tone: "quiet" });
    for (const who of table.findAll(idsIn(reports.filter(({ ended }) => ended === "outCold"))))
      say(table, "outCold", who);
    return [
      ...reports.filter(isEventful).map(({ id, takenOut, rallies }) => experience({ who: id, takenOut, rallies })),
      ...casualties.map(({ id, by, ended }) => rollInjury({ who: id, by, injured: ended === "seriouslyInjured" })),
      award({ figures: idsIn(reports), points: forTakingPart, why: "tookPart" }),
      award({ figures: [...new Set(winners)], points, credits, why: "scenario" }),
      affords({ figures: idsIn(reports) }),
      callDoc({ casualties }),
    ];
  },
  pass: (table) => table.say("necromunda.say.oneOff", {}, { tone: "quiet" }),
});

// A running power ends on time. Maintaining it, from the card, takes it up again with no gap.
import {
  entryId,
  flag,
  forObservers,
  ground,
  group,
  mention,
  number,
  optional,
  phrase,
  refuse,
  text,
  timeSpan,
  type Ground,
  type TaskData,
  type Tasks,
} from "../../core";
import { choiceStage } from "../choices";
import { strain } from "../condition/strain";
import { endRunning } from "../condition/ending";
import { runningShape, type Running } from "../figure";
import { action, figureTask, type TorgFigure, type TorgTable } from "../game";
import { conscious, figureGround, hasPower } from "../grounds";
import { standing } from "../standing-answers";
import { isOut, updateUsage, usageOf } from "../stats";
import { isFitFor } from "./hindrances";

/** A power is not maintained across a jump of the clock that would cost more strains than this. */
const MOST_RENEWALS = 20;

const renewalsOf = ({ ends, seconds }: Running, time: number) => Math.max(1, Math.floor((time - ends) / seconds) + 1);

const expiredFields = {
  running: runningShape,
  renewals: number(),
  /** The day's count of the power's uses when it ran out. */
  uses: optional(number()),
};
export type Expired = TaskData<typeof expiredFields>;

/** Ends a power whose time is up. Gives the question for `maintain`, if it can be maintained. */
export function expire(table: TorgTable, figure: TorgFigure, running: Running): Expired[] {
  const { id: who, state } = figure;
  const renewals = renewalsOf(running, table.time);
  endRunning(table, figure, running, running.ends);
  if (!running.maintainable) table.say("torg.running.notMaintainable", undefined, { tone: "quiet" });
  const canMaintain = running.maintainable && !isOut(state) && renewals <= MOST_RENEWALS;
  return canMaintain ? [{ who, running, renewals, uses: usageOf(state, running.power).today }] : [];
}

function isBegunAfresh({ state }: TorgFigure, { running: { power }, uses }: Expired): boolean {
  if (state.focus?.use.power === power) return true;
  return uses === undefined ? state.running.some((each) => each.power === power) : usageOf(state, power).today !== uses;
}

function maintainGrounds(table: TorgTable, expired: Expired): Ground[] {
  const { who, running } = expired;
  const isFit = (figure: TorgFigure) =>
    isFitFor(figure.state, figure.findItem("power", running.power)?.state.build ?? { options: [] }, table.time);
  return [
    conscious(table, who),
    hasPower(table, who, running.power),
    figureGround(table, who, "unfit", isFit),
    figureGround(table, who, "afresh", (figure) => !isBegunAfresh(figure, expired)),
    ground(renewalsOf(running, table.time) <= MOST_RENEWALS, "torg.lapse.tooLate"),
  ];
}

export const maintain = choiceStage("maintain", expiredFields, {
  lasts: "round",
  startsAction: true,
  restsOn: maintainGrounds,
  offer: ({ who, running: { name, strain }, renewals }) => ({
    who,
    prompt: phrase("torg.running.ask", { name, count: renewals, strain: forObservers({ id: who }, strain) }),
    labels: [phrase("torg.running.maintain")],
    standing: [standing("neverMaintain"), standing("alwaysMaintain", 0)],
  }),
  answer: ({ who, running }) => [resume({ who, running })],
});

const resume = figureTask("resume", { running: runningShape }, (table, figure, { who, running }) => {
  const { state } = figure;
  if (running.recharge) updateUsage(state, running.power, { rechargedAt: null });
  state.running.push(running);
  table.heading("torg.running.maintains", { who: mention(figure), name: running.name });
  return [renew({ who, id: running.id, brisk: renewalsOf(running, table.time) > 1 })];
});

/** Pays for one more duration after another, until the power is up to date or the psychic is out. */
const renew = figureTask("renew", { id: text(), brisk: flag() }, (table, figure, { who, id, brisk }): Tasks => {
  const running = figure.state.running.find((each) => each.id === id);
  if (!running) return;
  const left = running.ends - table.time;
  if (left > 0) return table.say("torg.running.goesOn", { name: running.name, left: timeSpan(left) }, { tone: "good" });
  if (isOut(figure.state)) return endRunning(table, figure, running, running.ends);
  running.ends += running.seconds;
  return [strain({ who, rating: running.strain, brisk }), renew({ who, id, brisk })];
});

export const end = action(
  group({ running: entryId("running") }),
  (table, figure, input) => {
    const running = figure.state.running.find(({ id }) => id === input.running) ?? refuse("torg.refusal.over");
    if (running.runsOut && table.time < running.ends) {
      table.forbid("torg.refusal.runsOut", { left: timeSpan(running.ends - table.time) });
    }
    endRunning(table, figure, running, table.time);
  },
  { unnoticed: true, anytime: true, variants: (_, { state }) => state.running.map(({ id }) => ({ running: id })) },
);

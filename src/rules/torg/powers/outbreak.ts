// Under stress, an Uncontrollable power may break out, and strains the psychic until it is brought under control.
import {
  circleAround,
  entryId,
  figureId,
  GM,
  group,
  inArea,
  list,
  maybe,
  mention,
  number,
  optional,
  phrase,
  refuse,
  text,
  type Task,
  type TaskData,
} from "../../core";
import { findOption } from "../builder/options";
import { ROUND, secondsOf } from "../charts";
import { reportCheck, willpowerCheck } from "../checks/check";
import { asking, choiceStage } from "../choices";
import { strain } from "../condition/strain";
import { endOutbreak } from "../condition/ending";
import { breakNight } from "../condition/night";
import { figureTask, gmAction, type TorgFigure, type TorgTable } from "../game";
import { conscious, figureGround } from "../grounds";
import { standing } from "../standing-answers";
import { isOut } from "../stats";
import { isAroundPsychic, radiusAround } from "./aim";
import { eligibleFor } from "./area";
import { profileOf } from "./profile";
import { leaveTrace } from "./traces";

/** A power that may break out. `id` is the item's. */
const threatFields = {
  id: text(),
  name: text(),
  difficulty: number(),
  strain: number(),
  recharge: number(),
  seconds: maybe(number()),
  trace: maybe(number()),
  radius: optional(number()),
};

const findOutbreak = ({ state }: TorgFigure, power: string) => state.outbreaks.find(({ id }) => id === power);
const canBreakOut = (figure: TorgFigure, power: string) =>
  !figure.state.defeated && !isOut(figure.state) && !findOutbreak(figure, power);

function threatsTo(figure: TorgFigure): TaskData<typeof threatFields>[] {
  return figure.items("power").flatMap((power) => {
    const difficulty = findOption(power.state.build.options, "uncontrollable")?.amount;
    if (!difficulty || !canBreakOut(figure, power.id)) return [];
    const { strain, recharge, trace, stats } = profileOf(figure.state, power);
    const seconds = stats.duration === null ? null : secondsOf(stats.duration);
    const radius = isAroundPsychic(stats) ? radiusAround(stats, stats.rangeMetres ?? 0) : stats.radiusMetres;
    const threat = { who: figure.id, id: power.id, name: power.name, difficulty, strain, recharge, trace, seconds };
    return [radius ? { ...threat, radius } : threat];
  });
}

/** What an outbreak does is the GM's to say, so the map only tells them whom its area could reach. */
function sayNear(table: TorgTable, psychic: TorgFigure, radius: number | null): void {
  const area = radius && circleAround(table, psychic, radius);
  const near = area ? inArea(table, area, eligibleFor(table, psychic), { wallsShelter: true }) : [];
  if (near.length) table.say("torg.area.outbreak", { who: near.map(mention) }, { tone: "quiet", only: GM });
}

/** With nobody named, everyone in play is under stress. */
export const stress = gmAction(group({ figures: list(figureId()) }), (table, { figures }) => {
  const stressed = figures.length ? figures.map((id) => table.figure(id)) : table.inPlay();
  const threats = stressed.flatMap(threatsTo);
  return threats.length ? threats.map((threat) => threaten(threat)) : refuse("torg.refusal.noThreat");
});

const threaten = figureTask("threaten", threatFields, (table, figure, threat) => {
  if (!canBreakOut(figure, threat.id)) return;
  table.heading("torg.outbreak.threatens", { who: mention(figure), name: threat.name });
  return [willpowerCheck(figure, threat.difficulty, breakOut.pending<"margin">(threat))];
});

const breakOut = figureTask("breakOut", { ...threatFields, margin: number() }, (table, figure, threat) => {
  const { who, id, name, difficulty, recharge, seconds, margin, radius = null } = threat;
  const data = { who: mention(figure), name };
  reportCheck(table, figure, margin);
  if (margin >= 0) return table.verdict("torg.outbreak.held", data, { tone: "good" });
  if (!canBreakOut(figure, id)) return;
  const times = { strainedAt: table.time, checkAt: table.time + ROUND };
  figure.state.outbreaks.push({ id, name, difficulty, strain: threat.strain, recharge, seconds, radius, ...times });
  breakNight(figure.state, table.time);
  table.report({ type: "outbreakStarted", figure: who, power: name });
  table.verdict("torg.outbreak.begins", data, { tone: "bad" });
  table.say("torg.outbreak.lashes");
  sayNear(table, figure, radius);
  leaveTrace(table, figure, name, threat.trace);
  return [strain({ who, rating: threat.strain })];
});

/** Another round of a figure's outbreaks: the strain of each whose duration has run out again, and then its check. */
export const continueOutbreaks = figureTask("continueOutbreaks", {}, (table, figure, { who }) => {
  const { time } = table;
  const outbreaks = figure.state.outbreaks.filter(({ checkAt }) => checkAt <= time);
  for (const outbreak of outbreaks) outbreak.checkAt = time + ROUND;
  if (figure.state.defeated) return;
  const strains = outbreaks.flatMap((outbreak) => {
    table.say("torg.outbreak.goesOn", { who: mention(figure), name: outbreak.name }, { tone: "warn" });
    sayNear(table, figure, outbreak.radius);
    if (time < outbreak.strainedAt + (outbreak.seconds ?? Infinity)) return [];
    outbreak.strainedAt = time;
    return [strain({ who, rating: outbreak.strain })];
  });
  return [...strains, asking(regain, ...outbreaks.map(({ id, name }) => ({ who, power: id, name })))];
});

export const regain = choiceStage(
  "regain",
  { power: text(), name: text() },
  {
    lasts: "round",
    settlesByAnswer: true,
    restsOn: (table, { who, power }) => [
      conscious(table, who),
      figureGround(table, who, "calm", (figure) => !!findOutbreak(figure, power)),
    ],
    offer: ({ who, power, name }) => ({
      who,
      about: power,
      prompt: phrase("torg.outbreak.ask", { name }),
      labels: [phrase("torg.outbreak.regain")],
      standing: [standing("alwaysRegain", 0)],
    }),
    answer: ({ who, power }): Task[] => [rollToRegain({ who, power })],
  },
);

const rollToRegain = figureTask("rollToRegain", { power: text() }, (_, figure, { who, power }) => {
  const { difficulty } = findOutbreak(figure, power) ?? refuse("torg.refusal.over");
  return [willpowerCheck(figure, difficulty, regained.pending<"margin">({ who, power }))];
});

const regained = figureTask("regained", { power: text(), margin: number() }, (table, figure, { power, margin }) => {
  const outbreak = findOutbreak(figure, power);
  if (!outbreak) return;
  reportCheck(table, figure, margin);
  if (margin >= 0) endOutbreak(table, figure, outbreak);
  else table.say("torg.outbreak.rages", { name: outbreak.name }, { tone: "bad" });
});

export const calm = gmAction(group({ figure: figureId(), power: entryId("outbreaks", "figure") }), (table, input) => {
  const figure = table.figure(input.figure);
  endOutbreak(table, figure, findOutbreak(figure, input.power) ?? refuse("torg.refusal.over"));
});

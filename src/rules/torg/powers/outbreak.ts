import { group, list, mention, phrase, refuse, text } from "../../core";
import { proceed, step, type Question } from "../agenda";
import { findOption } from "../builder/options";
import { ROUND, secondsOf } from "../charts";
import { willpowerCheck } from "../checks/check";
import { strain } from "../condition/damage";
import { endOutbreak } from "../condition/ending";
import type { Outbreak } from "../figure";
import { gmAction, type TorgFigure } from "../game";
import { isOut } from "../stats";
import { leaveTrace } from "./effect";
import { planOf } from "./profile";

type Threat = Omit<Outbreak, "strainedAt" | "checkAt"> & { trace: number | null };

const findOutbreak = ({ state }: TorgFigure, power: string) => state.outbreaks.find(({ id }) => id === power);
const canBreakOut = (figure: TorgFigure, power: string) => !isOut(figure.state) && !findOutbreak(figure, power);

const breakOut = step<Threat>("breakOut", (table, figure, { trace, ...threat }, { margin }) => {
  const data = { who: mention(figure), name: threat.name };
  if (margin >= 0) table.verdict("torg.outbreak.held", data, { tone: "good" });
  if (margin >= 0 || !canBreakOut(figure, threat.id)) return [];
  figure.state.outbreaks.push({ ...threat, strainedAt: table.time, checkAt: table.time + ROUND });
  table.verdict("torg.outbreak.begins", data, { tone: "bad" });
  table.say("torg.outbreak.lashes");
  leaveTrace(table, figure, threat.name, trace);
  return [strain(figure, { rating: threat.strain })];
});

const threaten = step<Threat>("threaten", (table, figure, threat) => {
  if (!canBreakOut(figure, threat.id)) return [];
  table.heading("torg.outbreak.threatens", { who: mention(figure), name: threat.name });
  return [willpowerCheck(figure, threat.difficulty, breakOut(figure, threat))];
});

function threatsTo(figure: TorgFigure): Threat[] {
  return figure.items("power").flatMap((power) => {
    const difficulty = findOption(power.state.build.options, "uncontrollable")?.amount;
    if (!difficulty || !canBreakOut(figure, power.id)) return [];
    const { strain, recharge, trace, figures } = planOf(figure.state, power);
    const seconds = figures.duration === null ? null : secondsOf(figures.duration);
    return [{ id: power.id, name: power.name, difficulty, strain, recharge, trace, seconds }];
  });
}

/** With nobody named, everyone in play is under stress. */
export const stress = gmAction(group({ figures: list(text()) }), (table, { figures }) => {
  const stressed = figures.length ? figures.map((id) => table.figure(id)) : table.inPlay();
  const steps = stressed.flatMap((figure) => threatsTo(figure).map((threat) => threaten(figure, threat)));
  return steps.length ? proceed(table, steps) : refuse("torg.refusal.noThreat");
});

export const calm = gmAction(group({ figure: text(), power: text() }), (table, input) => {
  const figure = table.figure(input.figure);
  endOutbreak(table, figure, findOutbreak(figure, input.power) ?? refuse("torg.refusal.over"));
});

const regained = step<string>("regained", (table, figure, power, { margin }) => {
  const outbreak = findOutbreak(figure, power);
  if (outbreak && margin >= 0) endOutbreak(table, figure, outbreak);
  else if (outbreak) table.say("torg.outbreak.rages", { name: outbreak.name }, { tone: "bad" });
  return [];
});

const regain = step<string>("regain", (_, figure, power) => {
  const { difficulty } = findOutbreak(figure, power) ?? refuse("torg.refusal.over");
  return [willpowerCheck(figure, difficulty, regained(figure, power))];
});

export const askToRegain = (figure: TorgFigure, { id, name }: Outbreak): Question => ({
  who: figure.id,
  whileUp: true,
  prompt: phrase("torg.outbreak.ask", { name }),
  answers: [{ label: phrase("torg.outbreak.regain"), steps: [regain(figure, id)] }],
});

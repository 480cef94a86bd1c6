import { mention, refuse } from "../core";
import { problemText } from "./builder/legality";
import { EYE_CONTACT_METRES, findOption } from "./builder/options";
import { metres } from "./charts";
import type { Use } from "./figure";
import type { Power, TorgFigure, TorgTable } from "./game";
import { planOf, type Plan } from "./powers/profile";
import { psychicOf } from "./stats";

/** Tokens that stand side by side are this far apart at most. */
const TOUCH_METRES = 2;

export const traceOf = (table: TorgTable, { traced, trace }: Use) =>
  table.find(traced)?.state.traces.find(({ id }) => id === trace);

export const planAt = (table: TorgTable, figure: TorgFigure, power: Power, use: Use): Plan =>
  planOf(figure.state, power, use, traceOf(table, use)?.modifier);

export const hitsMany = ({ figures }: Plan): boolean => figures.radius !== null || figures.aura;

/** How far away a target may stand: an area may be centred at the very end of the range. */
export const reachOf = ({ figures }: Plan): number =>
  (figures.rank === "touch" ? TOUCH_METRES : (figures.rangeMetres ?? 0)) + (figures.radiusMetres ?? 0);

function checkRange(table: TorgTable, figure: TorgFigure, target: TorgFigure, power: Power, plan: Plan): void {
  const who = mention(target);
  const distance = table.distance(figure, target);
  const reach = reachOf(plan);
  if (plan.figures.rank === "self" && !hitsMany(plan) && target !== figure) table.forbid("torg.refusal.selfOnly");
  else if (distance === null) table.say("torg.use.unmeasured", { who, reach: metres(reach) }, { tone: "quiet" });
  else if (distance > reach) {
    const capped = findOption(plan.build.options, "eyeContact") && distance > EYE_CONTACT_METRES;
    const data = { who, distance: metres(distance), reach: metres(reach) };
    if (power.state.bonusTo === "range" && plan.figures.rangeMetres && !capped)
      table.warn("torg.refusal.mayReach", data);
    else table.forbid("torg.refusal.tooFar", data);
  }
}

/** Refuses choices that the power doesn't allow. */
export function checkUse(table: TorgTable, figure: TorgFigure, power: Power, use: Use, plan: Plan): void {
  const most = psychicOf(figure.state).value;
  if (plan.problems[0]) table.forbid("torg.refusal.illegal", { problem: problemText(plan.problems[0]) });
  if (plan.figures.effect === null && (use.effect ?? 0) > most) table.forbid("torg.refusal.effect", { most });
  if (use.trace && !traceOf(table, use)) refuse("torg.refusal.noTrace");
  if (use.targets.length > 1 && !hitsMany(plan)) table.forbid("torg.refusal.oneTarget");
  if (use.shared && !findOption(plan.build.options, "share")) table.forbid("torg.refusal.notShared");
  if (use.shared) table.figure(use.shared);
  for (const id of use.targets) checkRange(table, figure, table.figure(id), power, plan);
}

import { mention, nothing, phrase, refuse, timeSpan } from "../../core";
import { problemText } from "../builder/legality";
import { ROUND } from "../charts";
import { endFocus } from "../condition/ending";
import { useShape, type Use } from "../figure";
import { action, type TorgFigure, type TorgTable } from "../game";
import { psychicOf } from "../stats";
import { aiming, checkTargets, hitsMany, useTargets } from "../targets";
import { beginAttempt, release } from "./activation";
import { forbidIfHindered } from "./hindrances";
import { profileAt, type UseProfile } from "./profile";
import { traceOf } from "./traces";

/** Refuses choices that the power doesn't allow. */
function checkChoices(table: TorgTable, psychic: TorgFigure, use: Use, { problems, stats }: UseProfile): void {
  const most = psychicOf(psychic.state).value;
  if (problems[0]) table.forbid("torg.refusal.illegal", { problem: problemText(problems[0]) });
  if (stats.effect === null && (use.effect ?? 0) > most) table.forbid("torg.refusal.effect", { most });
  if (use.trace && !traceOf(table, use)) refuse("torg.refusal.noTrace");
}

/** The wait before the roll. This round is the first, and the roll comes in the last. */
export const concentrationSeconds = ({ rounds }: UseProfile): number => (rounds - 1) * ROUND;

export const use = action(
  useShape,
  (table, figure, given) => {
    const use = { ...given, targets: [...new Set(given.targets)] };
    const power = figure.item("power", use.power);
    forbidIfHindered(table, figure, power);
    const profile = profileAt(table, figure, power, use);
    table.title = phrase("torg.named", { name: power.name });
    if (use.targets.length) {
      table.say("torg.use.targets", { targets: use.targets.map((id) => mention(table.figure(id))) });
    }
    checkChoices(table, figure, use, profile);
    checkTargets(table, figure, power, use, profile);
    if (power.state.damage !== "none" && !use.targets.length && !hitsMany(profile))
      table.remind("torg.refusal.hurtsNobody");
    const overruled = table.sender.overrule;
    if (profile.rounds < 2) return [beginAttempt(table, figure, power, use, overruled)];
    const seconds = concentrationSeconds(profile);
    figure.state.focus = { name: power.name, use, ends: table.time + seconds, told: false, overruled };
    table.say("torg.focus.begins", { who: mention(figure), rounds: profile.rounds, left: timeSpan(seconds) });
  },
  { variants: (_, figure) => figure.items("power").map(({ id }) => ({ power: id })), targets: useTargets, aiming },
);

export const finish = action(nothing, (_, figure) => [release({ who: figure.id })]);

export const giveUp = action(nothing, endFocus, { unnoticed: true, anytime: true });

// A whole turn with nobody to ask, for the lab and the answer tool.
import type { TftRules } from ".";
import { playOut, type CallOf, type Offer, type Rolling, type Wait } from "../core";
import { bestDice } from "./advice";
import type { TftFigure, TftTable } from "./game";
import { armsOf, attacksBySuit } from "./gear/attacks";
import { seal, type Plan } from "./plans/plan";
import { aimOf } from "./slot/attack";
import { aim, battle, declare, defend } from "./slot/stages";
import { rangeOf } from "./stats";
import { isInReach } from "./targets";
import { actingNow, phaseOf, type Participant } from "./turn/participants";

interface Script {
  plans: readonly Plan[];
  aborts?: readonly string[];
  /** Whom each fighter strikes, unless it must stand up first. Anyone else ends their turn, as does one who can't reach. */
  strikes?: Readonly<Record<string, string>>;
}

/** Whether range and walls let a planned attack be made. */
function canReach(table: TftTable, psion: TftFigure, attack: Plan["attack"]): boolean {
  const range = attack.card?.touch ? "touch" : rangeOf(psion.state);
  return !attack.card || isInReach(table, psion, aimOf(table, psion, attack), range);
}

/** Null passes. */
function answerTo(table: TftTable, { stage }: Wait, { who }: Offer, { plans, aborts }: Script): object | null {
  if (stage === aim.id || (stage === declare.id && aborts?.includes(who))) return null;
  if (stage === battle.id) return { x: bestDice(table, who) };
  const plan = plans.find(({ figure }) => figure === who);
  if (stage === declare.id && plan && !canReach(table, table.figure(who), plan.attack)) return null;
  return { secret: stage === defend.id ? plan?.defence : plan?.attack };
}

/** Plays a turn that is waiting for its plans to its end, by the moves that players would make. */
export function* playTurn(table: TftTable, script: Script): Rolling<void> {
  const act = ({ action, input = {} }: CallOf<TftRules>, actor = "") =>
    playOut(table, { action, actor, input }, (_, wait, offer) => answerTo(table, wait, offer, script));
  for (const plan of script.plans) yield* act({ action: "plan", input: seal(plan) }, plan.figure);
  while (phaseOf(table) !== "acting") yield* act({ action: "nextTurn" });
  const fallen = table.inPlay((state) => state.fallen).map(({ id }) => id);
  const attackBy = (figure: TftFigure) => {
    const target = table.figure(script.strikes?.[figure.id] ?? "");
    return { target: target.id, weapon: "", thrown: false, ...attacksBySuit(table, figure, target)[0] };
  };
  const hasAction = ({ figure, seat }: Participant): boolean => {
    const id = script.strikes?.[figure.id];
    if (!id || fallen.includes(figure.id)) return Boolean(id);
    const { manner, reach } = armsOf(figure, attackBy(figure));
    return !seat.ran && isInReach(table, figure, { id }, manner !== "melee" ? Infinity : reach > 1 ? reach : "touch");
  };
  for (let now = actingNow(table); now.length; now = actingNow(table)) {
    const striker = now.find(hasAction)?.figure.id;
    if (!striker) yield* act({ action: "nextTurn" });
    else if (fallen.includes(striker)) yield* act({ action: "standUp" }, striker);
    else yield* act({ action: "strike", input: attackBy(table.figure(striker)) }, striker);
  }
}

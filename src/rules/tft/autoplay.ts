// A whole turn with nobody to ask, for the lab and the answer tool.
import type { TftRules } from ".";
import { playOut, type CallOf, type Offer, type Rolling, type Wait } from "../core";
import { bestDice } from "./advice";
import type { TftTable } from "./game";
import { seal, type Plan } from "./plans/plan";
import { aim, battle, declare, defend } from "./slot/stages";
import { actingNow, phaseOf } from "./turn/participants";

interface Script {
  plans: readonly Plan[];
  aborts?: readonly string[];
  /** Whom each fighter strikes, unless it must stand up first. Anyone else ends their turn. */
  strikes?: Readonly<Record<string, string>>;
}

/** Null passes. */
function answerTo(table: TftTable, { stage }: Wait, { who }: Offer, { plans, aborts }: Script): object | null {
  if (stage === aim.id || (stage === declare.id && aborts?.includes(who))) return null;
  if (stage === battle.id) return { x: bestDice(table, who) };
  const plan = plans.find(({ figure }) => figure === who);
  return { secret: stage === defend.id ? plan?.defence : plan?.attack };
}

/** Plays a turn that is waiting for its plans to its end, by the moves that players would make. */
export function* playTurn(table: TftTable, script: Script): Rolling<void> {
  const act = ({ action, input = {} }: CallOf<TftRules>, actor = "") =>
    playOut(table, { action, actor, input }, (_, wait, offer) => answerTo(table, wait, offer, script));
  for (const plan of script.plans) yield* act({ action: "plan", input: seal(plan) }, plan.figure);
  while (phaseOf(table) !== "acting") yield* act({ action: "nextTurn" });
  const fallen = table.inPlay((state) => state.fallen).map(({ id }) => id);
  for (let now = actingNow(table); now.length; now = actingNow(table)) {
    const striker = now.find(({ figure }) => script.strikes?.[figure.id])?.figure.id;
    if (!striker) yield* act({ action: "nextTurn" });
    else if (fallen.includes(striker)) yield* act({ action: "standUp" }, striker);
    else yield* act({ action: "strike", input: { target: script.strikes?.[striker] } }, striker);
  }
}

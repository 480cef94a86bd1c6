import { play, type Move, type OpenWait, type Rolling, type Table } from "../core";
import type { TftTable } from "./game";
import { adviseX } from "./odds";
import { acting, placeFor } from "./turn/participants";
import { willOf } from "./stats";
import { seal, type Plan } from "./plans/seal";
import { frontsOf } from "./slot/showing";

/** What a shown attack must beat, as the odds want it. */
export function battleOf(table: TftTable, who: string) {
  const place = placeFor(table, who);
  const touch = place?.seat.attackCard?.touch;
  const defenders = (place ? frontsOf(table, place.seat) : []).flatMap(({ victim, defence, offset }) =>
    offset === null ? [] : { victim, defence, offset, defender: willOf(victim.state, touch) },
  );
  return { attacker: place ? willOf(place.figure.state, touch) : 0, defenders, touch };
}

export interface Script {
  plans: readonly Plan[];
  aborts?: readonly string[];
  /** Whom each fighter strikes. Anyone else ends their turn. */
  strikes?: Readonly<Record<string, string>>;
}

function answerTo(table: TftTable, { stage, offers }: OpenWait, { plans, aborts }: Script): Move {
  const { id: offer = "", who = "" } = offers[0] ?? {};
  const plan = plans.find(({ figure }) => figure === who);
  if (stage === "aim" || (stage === "declare" && aborts?.includes(who))) return { kind: "pass", offer };
  if (stage !== "battle") {
    return { kind: "answer", offer, input: { secret: stage === "defend" ? plan?.defence : plan?.attack } };
  }
  const { attacker, defenders } = battleOf(table, who);
  const odds = defenders.map(({ defender, offset }) => ({ defender, offset }));
  return { kind: "answer", offer, input: { x: adviseX(attacker, odds).find(({ best }) => best)?.x } };
}

/** Plays a turn that is waiting for its plans to its end, by the moves that players would make. */
export function* playTurn(table: TftTable, script: Script): Rolling<void> {
  function* start(action: string, actor = "", input: object = {}): Rolling<void> {
    const plain = table as unknown as Table;
    let wait = yield* play(plain, null, { kind: "start", action, actor, input });
    while (wait) wait = yield* play(plain, wait, answerTo(table, wait, script));
  }
  for (const plan of script.plans) yield* start("plan", plan.figure, seal(plan));
  while (table.encounter?.state.phase !== "acting") yield* start("nextTurn");
  for (let now = acting(table); now.length; now = acting(table)) {
    const striker = now.find(({ figure }) => script.strikes?.[figure.id])?.figure.id;
    if (striker) yield* start("strike", striker, { target: script.strikes?.[striker] });
    else yield* start("nextTurn");
  }
}

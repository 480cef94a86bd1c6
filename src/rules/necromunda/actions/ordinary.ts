// The actions that any fighter has, what they cost, and those of them that need no choices.
import { group, oneOf, refuse, type Task } from "../../core";
import { spendAction, type Cost } from "../activation/cost";
import { endTurnIfOver } from "../activation/end";
import { retreat } from "../combat/retreat";
import { runForCover } from "../combat/running";
import { pinTask } from "../fighters/conditions";
import { disengage } from "../fighters/engagement";
import { addMovement } from "../fighters/movement";
import type { Status } from "../figure";
import { action, type Fighter, type NecromundaTable } from "../game";
import { phraseOf, say } from "../lines";
import { statOf } from "../stats";

/** These share the `act` action. */
export const PLAIN_ACTIONS = [
  "move",
  "aim",
  "concentrate",
  "standUp",
  "retreat",
  "crawl",
  "flee",
  "other",
  "takeCover",
] as const;
export type PlainAction = (typeof PLAIN_ACTIONS)[number];
export type OrdinaryAction = PlainAction | "shoot" | "blindFire" | "fight" | "charge" | "coupDeGrace" | "reload";

const ANY_STATUS: readonly Status[] = ["active", "engaged", "pinned", "seriouslyInjured"];

export const COSTS: Record<OrdinaryAction, Cost> = {
  move: { type: "simple", statuses: ["active"] },
  shoot: { type: "basic", statuses: ["active"] },
  aim: { type: "basic", statuses: ["active"] },
  blindFire: { type: "double", statuses: ["pinned"] },
  fight: { type: "basic", statuses: ["active", "engaged"] },
  charge: { type: "double", statuses: ["active"] },
  coupDeGrace: { type: "simple", statuses: ["active"] },
  takeCover: { type: "basic", statuses: ["active"] },
  concentrate: { type: "basic", statuses: ["active", "engaged"] },
  standUp: { type: "basic", statuses: ["pinned"] },
  reload: { type: "simple", statuses: ["active", "pinned"] },
  retreat: { type: "basic", statuses: ["engaged"] },
  crawl: { type: "double", statuses: ["pinned", "seriouslyInjured"] },
  flee: { type: "double", statuses: ANY_STATUS, whileBroken: true },
  other: { type: "simple", statuses: ANY_STATUS },
};

export const actionName = (id: OrdinaryAction) => phraseOf(`deed.${id}`);

/** Also names the card for the action. */
export function payFor(table: NecromundaTable, who: Fighter, id: OrdinaryAction): void {
  table.title = actionName(id);
  spendAction(table, who, { id, name: table.title }, COSTS[id]);
}

/** The actions that move a fighter, other than a Charge. */
const MOVING = ["move", "crawl", "retreat", "flee", "takeCover"] as const;
export type MovingAction = (typeof MOVING)[number];

const inchesOf = ({ state }: Fighter, id: MovingAction) =>
  statOf(state, "movement") / (id === "crawl" || id === "takeCover" ? 2 : 1);

/** Pays for one, and lets the token go that far. */
export function startMoving(table: NecromundaTable, who: Fighter, id: MovingAction): Task[] {
  payFor(table, who, id);
  if (id === "retreat") return [retreat(who)];
  if (id === "flee") {
    disengage(table, who);
    return [runForCover({ who: who.id })];
  }
  addMovement(table, who, inchesOf(who, id), { moves: Number(id === "move") });
  return id === "takeCover" ? [pinTask({ who: who.id })] : [];
}

export const act = action(
  group({ deed: oneOf(PLAIN_ACTIONS, "necromunda.deed") }),
  (table, who, { deed: chosen }) => {
    const { id, state } = who;
    const moving = MOVING.find((each) => each === chosen);
    if (moving) {
      const tasks = startMoving(table, who, moving);
      if (moving !== "retreat" && moving !== "flee") say(table, "moves", who, { inches: inchesOf(who, moving) });
      return [...tasks, endTurnIfOver({ who: id })];
    }
    if (chosen === "concentrate" && !state.mastery) refuse("necromunda.no.psyker");
    payFor(table, who, chosen);
    if (chosen === "concentrate") state.concentrating = true;
    if (chosen === "standUp") state.status = "active";
    say(table, chosen, who);
    return [endTurnIfOver({ who: id })];
  },
  { unnoticed: true, variants: () => PLAIN_ACTIONS.map((id) => ({ deed: id })) },
);

import { initialOf, mention, phrase } from "../../core";
import { conditionShape, type Condition } from "../figure";
import { TURN_SECONDS, type TftFigure, type TftTable } from "../game";
import { resizePool } from "../stats";

export const REELING = { kind: "reeling", penalty: 2 } as const;

/** When the rest of this turn and `turns` more are over. */
export const afterTurns = (time: number, turns: number): number => time + (turns + 1) * TURN_SECONDS;

export const hasRunOut = ({ until }: Condition, time: number): boolean => until !== null && until <= time;

/** Lasts for the rest of this turn and `turns` more. It replaces its like rather than adding to it. */
export function addCondition(table: TftTable, { state }: TftFigure, turns: number, given: Partial<Condition>): void {
  const added = { ...initialOf(conditionShape), id: table.newId(), until: afterTurns(table.time, turns), ...given };
  state.conditions = [...state.conditions.filter(({ kind, of }) => kind !== added.kind || of !== added.of), added];
}

export function removeCondition(table: TftTable, figure: TftFigure, { id, kind, name }: Condition): void {
  const { state } = figure;
  state.conditions = state.conditions.filter((each) => each.id !== id);
  if (kind === "boosted") resizePool(state);
  const what = kind === "boosted" ? name : phrase(`tft.status.${kind}`);
  table.say("tft.rest.ends", { who: mention(figure), what }, { tone: "quiet" });
}

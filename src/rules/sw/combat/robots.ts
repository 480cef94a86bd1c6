// A robot is a non-psychic whose will a psychic attack has broken.
import type { SwRules } from "..";
import { mention, type ActionName } from "../../core";
import type { State } from "../figure";
import type { SwFigure, SwTable } from "../game";
import { who } from "../lines";

/** The actions that a master can order. */
const COMMANDED: ActionName<SwRules>[] = ["strike", "save", "use", "attack", "release", "rejuvenate"];

export const controllerOf = ({ master }: State, action: string): string | null =>
  master && COMMANDED.some((each) => each === action) ? master.id : null;

export function makeRobot(table: SwTable, figure: SwFigure, master: SwFigure): void {
  figure.state.master = { id: master.id, name: master.name };
  table.verdict("sw.card.robot", { ...who(figure), master: mention(master) }, { tone: "warn" });
}

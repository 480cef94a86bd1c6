import { actionStart, tasksFrom, type Start } from "../../core";
import type { Use } from "../figure";
import type { Torg } from "../game";
import { release } from "./activation";

/** For odds: a use as far as its roll and all that follows, with any concentration undisturbed. */
export function wholeUse(input: Partial<Use>, who: string): Start<Torg> {
  const start = actionStart<Torg>({ action: "use", actor: who, input });
  return {
    ...start,
    *work(table) {
      const tasks = yield* tasksFrom(start.work(table));
      const { focus } = table.figure(who).state;
      if (tasks.length || !focus) return tasks;
      table.time = focus.ends;
      return [release({ who })];
    },
  };
}

import { asStored, copyTask, unlessRefused, type OpenWait, type RuleSet } from "../core";
import { CARD_MIGRATIONS } from "./card-migrations";
import { formatsFrom } from "./convert";

/** Format 1 stored whatever a rule had at hand, read or not. */
function cutToShapes({ tasks: kinds }: RuleSet, wait: OpenWait): OpenWait {
  const memory = copyTask(kinds, { do: wait.stage, with: wait.memory }).with;
  return { ...wait, memory, tasks: wait.tasks.map((task) => copyTask(kinds, task)) };
}

/** Loads a rule set's conversions, and gives the way to copy one of its cards' waits into today's format. */
export async function loadWaitConverter(rules: RuleSet): Promise<(stored: OpenWait, format: number) => OpenWait> {
  const own = (await rules.waitMigrations?.())?.migrations;
  return (stored, format) => {
    const wait = asStored(stored);
    for (const from of formatsFrom(format)) {
      CARD_MIGRATIONS[from]?.wait?.(wait);
      own?.[from]?.(wait);
    }
    return format === 1 ? (unlessRefused(() => cutToShapes(rules, wait)) ?? wait) : wait;
  };
}

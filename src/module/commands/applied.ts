// Each document that a command changes stores the command's id, so that no retry changes it twice.
import { textsIn } from "../../rules/core";

/** Enough ids to outlast any retry. */
const MOST_IDS = 12;

export const hasApplied = ({ applied }: { applied?: unknown }, id: string): boolean => textsIn(applied).includes(id);

export const withApplied = ({ applied }: { applied?: unknown }, id: string): string[] =>
  [...textsIn(applied), id].slice(-MOST_IDS);

import type { Fighter, NecromundaTable } from "../game";

/** Those of `ids` that still exist, once each. */
export const findAll = (table: NecromundaTable, ids: readonly string[]): Fighter[] =>
  table.findAll(ids.length > 1 ? [...new Set(ids)] : ids);

export const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

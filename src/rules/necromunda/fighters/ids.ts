import type { Fighter, NecromundaTable } from "../game";

/** Those of `ids` that still exist, once each. */
export const findAll = (table: NecromundaTable, ids: readonly string[]): Fighter[] =>
  [...new Set(ids)].flatMap((id) => table.find(id) ?? []);

export const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

import type { Fighter, NecromundaTable } from "../game";

/** Those of `ids` that still exist, once each. */
export const findAll = (table: NecromundaTable, ids: readonly string[]): Fighter[] => table.findAll([...new Set(ids)]);

export const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

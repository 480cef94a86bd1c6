/** Foundry 13 numbers these in a change's `mode`, and 14 names them in its `type`. */
const OPERATIONS = ["custom", "multiply", "add", "downgrade", "upgrade", "override", "subtract"];

export interface EffectChange {
  key: string;
  value: unknown;
  operation: string;
}

type Stored = { key: string; value: unknown; mode?: number; type?: string }[];

export function changesIn(effect: ActiveEffect): EffectChange[] {
  const { changes, system } = effect.toObject() as { changes?: Stored; system?: { changes?: Stored } };
  return (system?.changes ?? changes ?? []).map(({ key, value, mode = 0, type = OPERATIONS[mode] }) => ({
    key,
    value,
    operation: type && OPERATIONS.includes(type) ? type : "custom",
  }));
}

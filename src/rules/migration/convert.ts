import {
  asStored,
  entriesIn,
  FORMAT,
  itemShapeOf,
  range,
  validate,
  type Plain,
  type RuleSet,
  type Shape,
} from "../core";
import { MIGRATIONS, type Migration } from "./migrations";

/** What kind of data is being converted: its shape today, and its part of a migration. */
export interface StoredKind {
  shape: Shape;
  convert(migration: Migration, data: Plain): void;
}

export const asFigure = (rules: RuleSet): StoredKind => ({
  shape: rules.figure,
  convert: (migration, data) => migration.figure?.(data, rules.id),
});
export const asItem = (rules: RuleSet, kind: string): StoredKind => ({
  shape: itemShapeOf(rules, kind),
  convert: (migration, data) => migration.item?.(data, rules.id, kind),
});
export const asEncounter = (rules: RuleSet): StoredKind => ({
  shape: rules.encounter,
  convert: (migration, data) => migration.encounter?.(data, rules.id),
});
export const asSettings = (rules: RuleSet): StoredKind => ({
  shape: rules.settings,
  convert: (migration, data) => migration.settings?.(data, rules.id),
});

/** The formats that data must be converted from, in order. */
export function formatsFrom(format: number): number[] {
  if (!(format >= 1 && format <= FORMAT)) throw new Error(`No migrations lead from format ${format} to ${FORMAT}`);
  return range(format, FORMAT - 1);
}

export const migrationsFrom = (format: number): Migration[] =>
  formatsFrom(format).flatMap((from) => MIGRATIONS[from - 1] ?? []);

/** A copy of `data` in today's format. Throws if a migration does, or if the result is not what the shape allows. */
export function converted({ shape, convert }: StoredKind, data: object, format: number): Plain {
  const copy = entriesIn(asStored(data));
  for (const migration of migrationsFrom(format)) convert(migration, copy);
  // Foundry would clamp a bad value without a word.
  validate(shape, copy);
  return copy;
}

/** Converts a model's data in place, wholly or not at all. Data with no format is part of an update, and is current. */
export function upgrade(kind: StoredKind, source: Plain): void {
  if (typeof source.format !== "number" || source.format >= FORMAT) return;
  const next = converted(kind, source, source.format);
  for (const key in source) Reflect.deleteProperty(source, key);
  Object.assign(source, next, { format: FORMAT });
}

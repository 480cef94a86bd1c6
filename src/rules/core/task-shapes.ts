// Shapes for what only a task stores.
import type { Localizable, Phrase } from "./phrase";
import { asStored, isPlain } from "./plain";
import { refuse } from "./refusal";
import {
  custom,
  decimal,
  group,
  text,
  type CustomShape,
  type Fields,
  type GroupShape,
  type Shape,
  type Value,
  type Values,
} from "./shapes";
import { validateKinds } from "./validate";

/** The data of a task about one figure: its id, and the task's own fields. */
export type TaskData<F extends Fields> = Values<F> & { who: string };

export const taskDataShape = <F extends Fields>(fields: F): GroupShape<TaskData<F>> => ({
  kind: "group",
  fields: { who: text(), ...fields },
});

/** A task's numbers come from the rules, so their range isn't checked. */
export const number = () => decimal(-Infinity, Infinity);

export const optional = <S extends Shape>(shape: S): CustomShape<Value<S>> & { optional: true } => ({
  ...custom((value, field) => validateKinds(shape, value, field)),
  optional: true,
});

const guarded = <T>(is: (value: unknown) => value is T) =>
  custom((value, field) => (is(value) ? asStored(value) : refuse("refusal.wrongKind", { field })));

export const phraseShape = guarded((value): value is Phrase => isPlain(value) && typeof value.key === "string");
export const localizableShape = guarded((value): value is Localizable => value !== null && typeof value !== "boolean");
export const mentionShape = group({ who: text(), name: text() });

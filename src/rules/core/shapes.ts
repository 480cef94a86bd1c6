/**
 * A shape describes stored or entered data once. Its TypeScript type, its Foundry schema, its form field, its
 * validation and the way that Undo treats it all follow from that description.
 */
interface ShapeBase<T> {
  /** Carries the type only. */
  readonly type?: T;
  /** Undo leaves it as it is, as with a secret once shown. */
  lasting?: boolean;
  /** A task may leave it out. */
  optional?: boolean;
  /** A form that draws all of a group leaves it out. */
  fieldless?: boolean;
}

export interface NumberShape extends ShapeBase<number> {
  kind: "number";
  min: number;
  max: number;
  initial: number;
  integer: boolean;
  /** Something spent and gained, which Undo moves back by the difference. */
  amount: boolean;
}
export interface TextShape extends ShapeBase<string> {
  kind: "text";
  initial: string;
  long: boolean;
  /** It holds HTML, and is edited and shown as Foundry's rich text. */
  html?: boolean;
  /** It holds an id, for which a link may give a name. */
  refersTo?: Referent;
}
/** An item of the acting figure, or an entry in one of its lists. `of` is a field that names another figure instead. */
export type Referent = { to: "figure" } | { to: "item"; kind: string } | { to: "entry"; list: string; of?: string };
export interface FlagShape extends ShapeBase<boolean> {
  kind: "flag";
  initial: boolean;
}
export interface ChoiceShape<T extends string = string> extends ShapeBase<T> {
  kind: "choice";
  values: readonly T[];
  initial: T;
  /** The language key under which each value has its label. */
  labels: string;
}
export interface ListShape<T = unknown> extends ShapeBase<T[]> {
  kind: "list";
  of: Shape;
  initial: readonly unknown[];
  /** Its entries are never changed, so copies share them. Otherwise a long one would slow every roll's odds. */
  sharesEntries?: boolean;
}
export interface MaybeShape<T = unknown> extends ShapeBase<T | null> {
  kind: "maybe";
  of: Shape;
}
export interface GroupShape<T = unknown> extends ShapeBase<T> {
  kind: "group";
  fields: Fields;
}
/** For a task's data alone: no form or document can hold one. */
export interface CustomShape<T = unknown> extends ShapeBase<T> {
  kind: "custom";
  initial?: undefined;
  /** Gives a copy, or refuses. */
  check(value: unknown, field: string): T;
}

export type Shape =
  NumberShape | TextShape | FlagShape | ChoiceShape | ListShape | MaybeShape | GroupShape | CustomShape;
export type Fields = Readonly<Record<string, Shape>>;
export type Value<S extends Shape> = S extends { readonly type?: infer T } ? T : never;
type OptionalKeys<F extends Fields> = { [K in keyof F]: F[K] extends { optional: true } ? K : never }[keyof F];
type Every<F extends Fields> = { -readonly [K in keyof F]: Value<F[K]> };
export type Values<F extends Fields> = [OptionalKeys<F>] extends [never]
  ? Every<F>
  : Omit<Every<F>, OptionalKeys<F>> & Partial<Pick<Every<F>, OptionalKeys<F>>>;

export function whole(min: number, max: number, initial = Math.min(max, Math.max(min, 0))): NumberShape {
  return { kind: "number", min, max, initial, integer: true, amount: false };
}
export const amount = (min: number, max: number, initial?: number): NumberShape => ({
  ...whole(min, max, initial),
  amount: true,
});
export const decimal = (min: number, max: number, initial?: number): NumberShape => ({
  ...whole(min, max, initial),
  integer: false,
});
/** A point in world time, in seconds. */
export const moment = (): NumberShape => decimal(-1e15, 1e15);
export const text = (initial = ""): TextShape => ({ kind: "text", initial, long: false });
export const richText = (): TextShape => ({ ...text(), long: true, html: true });
export const figureId = (): TextShape => ({ ...text(), refersTo: { to: "figure" } });
export const itemId = (kind: string): TextShape => ({ ...text(), refersTo: { to: "item", kind } });
export const entryId = (list: string, of?: string): TextShape => ({ ...text(), refersTo: { to: "entry", list, of } });
export const flag = (initial = false): FlagShape => ({ kind: "flag", initial });

export function oneOf<const T extends string>(values: readonly T[], labels: string, initial?: NoInfer<T>) {
  const [first] = values;
  if (first === undefined) throw new Error(`${labels} has no choices`);
  const shape: ChoiceShape<T> = { kind: "choice", values, labels, initial: initial ?? first };
  return shape;
}
/** Give a list's groups an `id` field, and Undo follows each entry through later changes. */
export function list<S extends Shape>(of: S, initial: readonly Value<S>[] = []): ListShape<Value<S>> {
  return { kind: "list", of, initial };
}
export const maybe = <S extends Shape>(of: S): MaybeShape<Value<S>> => ({ kind: "maybe", of });
export const group = <F extends Fields>(fields: F): GroupShape<Values<F>> => ({ kind: "group", fields });
export const custom = <T>(check: (value: unknown, field: string) => T): CustomShape<T> => ({ kind: "custom", check });

/** A group with only some of another's fields. */
export function pick<T, Key extends keyof T & string>(shape: GroupShape<T>, keys: readonly Key[]) {
  const fields = Object.entries(shape.fields).filter(([key]) => keys.some((each) => each === key));
  const picked: GroupShape<Pick<T, Key>> = { kind: "group", fields: Object.fromEntries(fields) };
  return picked;
}

export const lasting = <S extends Shape>(shape: S): S => ({ ...shape, lasting: true });
export const nothing = group({});

/** A current and a full score, which a token bar can show. */
export const gauge = (limit: number, initial = 0, min = 0) =>
  group({ value: amount(min, limit, initial), max: whole(0, limit, initial) });

/**
 * A gauge that counts its refills, so that Undo doesn't pay last round's dice into this round's pool. Its size moves back
 * by the difference too, so that dice which were spent stay spent after an edit.
 */
export const pool = (limit: number, initial = 0) =>
  group({ value: amount(0, limit, initial), max: amount(0, limit, initial), filled: whole(0, 1e9) });
export type Pool = Value<ReturnType<typeof pool>>;

export function refill(dice: Pool, size: number): void {
  Object.assign(dice, { value: size, max: size, filled: dice.filled + 1 });
}

export function shapeAt(root: Shape, path: string): Shape | undefined {
  return path.split(".").reduce<Shape | undefined>((outer, key) => {
    const shape = outer?.kind === "maybe" ? outer.of : outer;
    if (shape?.kind === "list") return shape.of;
    return shape?.kind === "group" && Object.hasOwn(shape.fields, key) ? shape.fields[key] : undefined;
  }, root);
}

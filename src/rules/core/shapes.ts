/**
 * A shape describes stored or entered data once. Its TypeScript type, its Foundry schema, its form field, its
 * validation and the way that Undo treats it all follow from that description.
 */
interface Marks<T> {
  /** Carries the type only. */
  readonly type?: T;
  /** Undo leaves it as it is, as with a secret once shown. */
  lasting?: boolean;
}

export interface NumberShape extends Marks<number> {
  kind: "number";
  min: number;
  max: number;
  initial: number;
  integer: boolean;
  /** Something spent and gained, which Undo moves back by the difference. */
  amount: boolean;
}
export interface TextShape extends Marks<string> {
  kind: "text";
  initial: string;
  long: boolean;
  /** It holds HTML, and is edited and shown as Foundry's rich text. */
  html?: boolean;
}
export interface FlagShape extends Marks<boolean> {
  kind: "flag";
  initial: boolean;
}
export interface ChoiceShape<T extends string = string> extends Marks<T> {
  kind: "choice";
  values: readonly T[];
  initial: T;
  /** The language key under which each value has its label. */
  labels: string;
}
export interface ListShape<T = unknown> extends Marks<T[]> {
  kind: "list";
  of: Shape;
  initial: readonly unknown[];
}
export interface MaybeShape<T = unknown> extends Marks<T | null> {
  kind: "maybe";
  of: Shape;
}
export interface GroupShape<T = unknown> extends Marks<T> {
  kind: "group";
  fields: Fields;
}

export type Shape = NumberShape | TextShape | FlagShape | ChoiceShape | ListShape | MaybeShape | GroupShape;
export type Fields = Readonly<Record<string, Shape>>;
export type Value<S extends Shape> = Exclude<S["type"], undefined>;
export type Values<F extends Fields> = { -readonly [K in keyof F]: Value<F[K]> };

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
export const prose = (): TextShape => ({ ...text(), long: true });
export const richText = (): TextShape => ({ ...prose(), html: true });
export const flag = (initial = false): FlagShape => ({ kind: "flag", initial });

export function oneOf<const T extends string>(values: readonly T[], labels: string, initial?: NoInfer<T>) {
  return { kind: "choice", values, labels, initial: initial ?? values[0] } as ChoiceShape<T>;
}
/** Give a list's groups an `id` field, and Undo follows each entry through later changes. */
export function list<S extends Shape>(of: S, initial: readonly Value<S>[] = []): ListShape<Value<S>> {
  return { kind: "list", of, initial };
}
export const maybe = <S extends Shape>(of: S): MaybeShape<Value<S>> => ({ kind: "maybe", of });
export const group = <F extends Fields>(fields: F): GroupShape<Values<F>> => ({ kind: "group", fields });
export const lasting = <S extends Shape>(shape: S): S => ({ ...shape, lasting: true });
export const nothing = group({});

/** A current and a full score, which a token bar can show. */
export const gauge = (limit: number, initial = 0, min = 0) =>
  group({ value: amount(min, limit, initial), max: whole(0, limit, initial) });

/** A gauge that counts its refills, so that Undo doesn't pay last round's dice into this round's pool. */
export const pool = (limit: number, initial = 0) =>
  group({ value: amount(0, limit, initial), max: whole(0, limit, initial), filled: whole(0, 1e9) });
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

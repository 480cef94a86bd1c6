import { parseNumber } from "./numbers";
import { isPlain, type Plain } from "./plain";
import { refuse } from "./refusal";
import type { NumberShape, Shape, Value } from "./shapes";

const LONGEST_LIST = 5000;
const LONGEST_TEXT = 100_000;

/** A plain copy of trusted data, holding just what the shape names, with defaults for what is missing. */
export function copyOf<S extends Shape>(shape: S, value: unknown): Value<S>;
export function copyOf(shape: Shape, value: unknown): unknown {
  switch (shape.kind) {
    case "group": {
      const copy: Plain = {};
      for (const key in shape.fields) copy[key] = copyOf(shape.fields[key] as Shape, (value as Plain | null)?.[key]);
      return copy;
    }
    case "list":
      return ((value ?? shape.initial) as unknown[]).map((each) => copyOf(shape.of, each));
    case "maybe":
      return value === null || value === undefined ? null : copyOf(shape.of, value);
    default:
      return value ?? shape.initial;
  }
}

export const initialOf = <S extends Shape>(shape: S): Value<S> => copyOf(shape, undefined);

function fitNumber({ integer, min, max }: NumberShape, value: unknown, field: string): number {
  const number = typeof value === "string" ? parseNumber(value) : value;
  if (typeof number !== "number" || !Number.isFinite(number)) refuse("refusal.notNumber", { field, value: `${value}` });
  if (integer && !Number.isInteger(number)) refuse("refusal.notWhole", { field, value: number });
  if (number < min || number > max) refuse("refusal.outOfRange", { field, value: number, min, max });
  return number;
}

/** Checks untrusted data and fills in defaults. A refusal gives the path at fault as `field`. */
export function fit<S extends Shape>(shape: S, value: unknown, field?: string): Value<S>;
export function fit(shape: Shape, value: unknown, field = ""): unknown {
  if (value === undefined) return initialOf(shape);
  const inside = (key: string | number) => (field ? `${field}.${key}` : `${key}`);
  switch (shape.kind) {
    case "number":
      return fitNumber(shape, value, field);
    case "text":
      if (typeof value === "string" && (shape.html || value.length <= LONGEST_TEXT)) return value;
      break;
    case "flag":
      if (typeof value === "boolean") return value;
      break;
    case "choice":
      if (shape.values.includes(value as string)) return value;
      return refuse("refusal.notAChoice", { field, value: `${value}`, choices: shape.values });
    case "maybe":
      return value === null ? null : fit(shape.of, value, field);
    case "list":
      if (!Array.isArray(value) || value.length > LONGEST_LIST) break;
      return value.map((each, i) => fit(shape.of, each, inside(i)));
    case "group":
      if (!isPlain(value)) break;
      return Object.fromEntries(
        Object.entries(shape.fields).map(([key, of]) => [key, fit(of, value[key], inside(key))]),
      );
  }
  return refuse("refusal.wrongKind", { field });
}

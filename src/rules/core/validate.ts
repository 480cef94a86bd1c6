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
      const given = isPlain(value) ? value : undefined;
      for (const key in shape.fields) copy[key] = copyOf(shape.fields[key] as Shape, given?.[key]);
      return copy;
    }
    case "list":
      return (Array.isArray(value) ? value : shape.initial).map((each) => copyOf(shape.of, each));
    case "maybe":
      return value === null || value === undefined ? null : copyOf(shape.of, value);
    default:
      return value ?? shape.initial;
  }
}

export const initialOf = <S extends Shape>(shape: S): Value<S> => copyOf(shape, undefined);

function checkNumber({ integer, min, max }: NumberShape, value: unknown, field: string, ranges: boolean): number {
  const number = typeof value === "string" ? parseNumber(value) : value;
  if (typeof number !== "number" || !Number.isFinite(number)) refuse("refusal.notNumber", { field, value: `${value}` });
  if (!ranges) return number;
  if (integer && !Number.isInteger(number)) refuse("refusal.notWhole", { field, value: number });
  if (number < min || number > max) refuse("refusal.outOfRange", { field, value: number, min, max });
  return number;
}

const inside = (field: string, key: string | number) => (field ? `${field}.${key}` : `${key}`);

function check<S extends Shape>(shape: S, value: unknown, field: string, ranges: boolean): Value<S>;
function check(shape: Shape, value: unknown, field: string, ranges: boolean): unknown {
  if (value === undefined) return initialOf(shape);
  switch (shape.kind) {
    case "number":
      return checkNumber(shape, value, field, ranges);
    case "text":
      if (typeof value === "string" && (shape.html || value.length <= LONGEST_TEXT)) return value;
      break;
    case "flag":
      if (typeof value === "boolean") return value;
      break;
    case "choice":
      if (typeof value === "string" && shape.values.includes(value)) return value;
      return refuse("refusal.notAChoice", { field, value: `${value}`, choices: shape.values });
    case "maybe":
      return value === null ? null : check(shape.of, value, field, ranges);
    case "custom":
      return shape.check(value, field);
    case "list":
      if (!Array.isArray(value) || value.length > LONGEST_LIST) break;
      return value.map((each, i) => check(shape.of, each, inside(field, i), ranges));
    case "group": {
      if (!isPlain(value)) break;
      const copy: Plain = {};
      for (const key in shape.fields) {
        const of = shape.fields[key];
        if (of && (!of.optional || value[key] !== undefined))
          copy[key] = check(of, value[key], inside(field, key), ranges);
      }
      return copy;
    }
  }
  return refuse("refusal.wrongKind", { field });
}

/** Checks untrusted data and fills in defaults. A refusal gives the path at fault as `field`. */
export const validate = <S extends Shape>(shape: S, value: unknown, field = ""): Value<S> =>
  check(shape, value, field, true);

/** The same for what a rule has worked out, in which an Active Effect may have taken a number out of its range. */
export const validateKinds = <S extends Shape>(shape: S, value: unknown, field = ""): Value<S> =>
  check(shape, value, field, false);

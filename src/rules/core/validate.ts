import { groupMapper, type GroupMapper } from "./group-mapper";
import { parseNumber, withoutGrouping } from "./numbers";
import { getOrCreate, isPlain, type Plain } from "./plain";
import { refuse } from "./refusal";
import type { GroupShape, NumberShape, Shape, Value } from "./shapes";

const LONGEST_LIST = 5000;
const LONGEST_TEXT = 100_000;

type Copier = (value: unknown) => unknown;
const copiers = new WeakMap<Shape, Copier>();
const NOTHING: Plain = {};

function copierOf(shape: Shape): Copier {
  switch (shape.kind) {
    case "group": {
      const copy = groupMapper<null>(shape.fields, copierFor);
      return (value) => copy(isPlain(value) ? value : NOTHING, null);
    }
    case "list": {
      const [copy, { initial, sharesEntries }] = [copierFor(shape.of), shape];
      return (value) => {
        const entries: readonly unknown[] = Array.isArray(value) ? value : initial;
        return entries.length ? (sharesEntries ? entries.slice() : entries.map(copy)) : [];
      };
    }
    case "maybe": {
      const copy = copierFor(shape.of);
      return (value) => (value === null || value === undefined ? null : copy(value));
    }
    default: {
      const { initial } = shape;
      return (value) => value ?? initial;
    }
  }
}

const copierFor = (shape: Shape): Copier => getOrCreate(copiers, shape, () => copierOf(shape));

/** A plain copy of trusted data, holding just what the shape names, with defaults for what is missing. */
export const copyOf = <S extends Shape>(shape: S, value: unknown) => copierFor(shape)(value) as Value<S>;

export const initialOf = <S extends Shape>(shape: S): Value<S> => copyOf(shape, undefined);

function checkNumber(shape: NumberShape, value: unknown, field: string, ranges: boolean): number {
  const { integer, amount, min, max } = shape;
  // Points and money have no thousandths, so there `1,500` can mean only one thing.
  const read = (text: string) => parseNumber(integer || amount ? withoutGrouping(text) : text);
  const number = typeof value === "string" ? read(value) : value;
  if (typeof number !== "number" || !Number.isFinite(number)) refuse("refusal.notNumber", { field, value: `${value}` });
  if (!ranges) return number;
  if (integer && !Number.isInteger(number)) refuse("refusal.notWhole", { field, value: number });
  if (number < min || number > max) refuse("refusal.outOfRange", { field, value: number, min, max });
  return number;
}

const inside = (field: string, key: string | number) => (field ? `${field}.${key}` : `${key}`);

type Checking = { field: string; ranges: boolean };
const checkers = new WeakMap<Shape, GroupMapper<Checking>>();

function checkerOf(group: GroupShape): GroupMapper<Checking> {
  return groupMapper<Checking>(group.fields, (shape, key) => {
    const copy = copierFor(shape);
    return (value, { field, ranges }) =>
      value === undefined ? copy(value) : check(shape, value, inside(field, key), ranges);
  });
}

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
    case "group":
      if (isPlain(value)) return getOrCreate(checkers, shape, () => checkerOf(shape))(value, { field, ranges });
  }
  return refuse("refusal.wrongKind", { field });
}

/** Checks untrusted data and fills in defaults. A refusal gives the path at fault as `field`. */
export const validate = <S extends Shape>(shape: S, value: unknown, field = ""): Value<S> =>
  check(shape, value, field, true);

/** The same for what a rule has worked out, in which an Active Effect may have taken a number out of its range. */
export const validateKinds = <S extends Shape>(shape: S, value: unknown, field = ""): Value<S> =>
  check(shape, value, field, false);

import type { Plain } from "./plain";
import type { Fields, Shape } from "./shapes";

type Mapper<Context> = (value: unknown, context: Context) => unknown;
export type GroupMapper<Context> = (given: Plain, context: Context) => Plain;

/**
 * Gives a function that makes a group's object, each entry by its own mapper. An optional entry that isn't given is left
 * out. It is compiled to an object literal, since filling in keys by a loop is ten times slower, and every rule starts
 * by copying its figures. Only the keys of our own shapes go into its source.
 */
export function groupMapper<Context>(
  fields: Fields,
  mapperOf: (shape: Shape, key: string) => Mapper<Context>,
): GroupMapper<Context> {
  const entries = Object.entries(fields).map(([key, shape], at) => {
    const name = JSON.stringify(key);
    return {
      name,
      optional: shape.optional,
      id: `map${at}`,
      map: mapperOf(shape, key),
      value: `map${at}(given[${name}], context)`,
    };
  });
  const literal = entries.flatMap(({ name, optional, value }) => (optional ? [] : `${name}: ${value}`));
  const optionals = entries.flatMap(({ name, optional, value }) =>
    optional ? `if (given[${name}] !== undefined) made[${name}] = ${value};` : [],
  );
  const source = `return (given, context) => { const made = {${literal.join()}}; ${optionals.join("")} return made; }`;
  return new Function(...entries.map(({ id }) => id), source)(...entries.map(({ map }) => map));
}

import { htmlOf } from "../../src/rules/core/html";
import { entriesIn, type Plain } from "../../src/rules/core/plain";
import { Refusal } from "../../src/rules/core/refusal";
import { shapeAt } from "../../src/rules/core/shapes";
import { FORMAT } from "../../src/rules/core/stored";
import { validate } from "../../src/rules/core/validate";
import { richFields, shapes } from "../manifest/types";
import { fault } from "./source";

function* pathsIn(value: unknown, above = ""): Generator<string> {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    yield above + key;
    yield* pathsIn(inner, `${above}${key}.`);
  }
}

/** A document's `system`, checked against its rule set's shape and with the defaults filled in. Sources hold plain text. */
export function systemOf(
  document: keyof typeof shapes,
  { type = "", system = {} }: { type?: string; system?: Plain },
  file: string,
  within = "",
): Plain {
  const shape = shapes[document].get(type);
  if (!shape) throw fault(file, `${within}type: "${type}" is none of ${[...shapes[document].keys()].join(", ")}`);
  try {
    const filled = entriesIn(validate(shape, system));
    const unknown = [...pathsIn(system)].find((path) => !shapeAt(shape, path));
    if (unknown) throw fault(file, `${within}system.${unknown}: ${type} has no such field`);
    for (const key of richFields(shape)) filled[key] = htmlOf(String(filled[key]));
    return { ...filled, format: FORMAT };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { field, ...details } = error.reason.data ?? {};
    throw fault(file, `${within}system.${field}: ${error.reason.key} ${JSON.stringify(details)}`);
  }
}

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { Failure, messageOf } from "../failure";
import { namesIn } from "../project";

interface Strings {
  [key: string]: string | Strings;
}

function read(file: string): Strings {
  const text = readFileSync(file, "utf8");
  try {
    JSON.parse(text);
    // JSON.parse lets a repeated key pass; a YAML parser reads the same text and doesn't.
    return parse(text, { schema: "json" }) as Strings;
  } catch (error) {
    throw new Failure(`${file}: ${messageOf(error)}`);
  }
}

function* leaves(strings: Strings, above: string[] = []): Generator<[string[], string]> {
  for (const [key, value] of Object.entries(strings)) {
    const path = [...above, ...key.split(".")];
    if (typeof value === "object" && value !== null) yield* leaves(value, path);
    else yield [path, value];
  }
}

/** One language's files, merged into the one tree that Foundry loads. */
export function mergeLanguage(folder: string): Strings {
  const merged: Strings = Object.create(null);
  const definedIn = new Map<string, string>();
  for (const name of namesIn(folder).filter((name) => name.endsWith(".json"))) {
    for (const [path, text] of leaves(read(join(folder, name)))) {
      let branch = merged;
      for (const [depth, segment] of path.entries()) {
        const key = path.slice(0, depth + 1).join(".");
        const isLast = depth === path.length - 1;
        const existing = branch[segment];
        if (typeof existing === "string" || (existing && isLast)) {
          throw new Failure(`lang/${basename(folder)}: ${key} is defined in both ${definedIn.get(key)} and ${name}.`);
        }
        if (!existing) definedIn.set(key, name);
        if (isLast) branch[segment] = text;
        else branch = branch[segment] = existing ?? Object.create(null);
      }
    }
  }
  return merged;
}

// Prints what importing a file would make. Messages go to standard error.
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { Refusal } from "../../src/rules/core/refusal";
import { checkSize, decode, entriesFor, readCharacters, readerFor } from "../../src/rules/import";
import { command, Failure, messageOf } from "../failure";
import { english } from "./english";
import { newWorld } from "./world";

function bytesOf(name: string): Uint8Array {
  try {
    if (name === "-") return readFileSync(0);
    // npm runs scripts in the project's folder, and says in INIT_CWD where the user was.
    const file = resolve(process.env.INIT_CWD ?? "", name);
    checkSize(statSync(file).size);
    return readFileSync(file);
  } catch (error) {
    throw error instanceof Refusal ? error : new Failure(`Could not read ${name}: ${messageOf(error)}`);
  }
}

await command(async () => {
  const [name, ...more] = process.argv.slice(2);
  if (!name || more.length > 0) throw new Failure("Usage: npm run -s read -- FILE (or - for standard input)");
  try {
    const text = decode(bytesOf(name));
    const world = await newWorld();
    const read = readCharacters(readerFor(world), text);
    const { entries, leftOut } = entriesFor(read.characters, world);
    const characters = entries.map(({ character }) => character);
    for (const { name, line, reason } of [...read.leftOut, ...leftOut]) {
      console.error(`Left out${name && ` ${name}`}${line ? ` (line ${line})` : ""}: ${english(reason)}`);
    }
    console.log(JSON.stringify(characters, null, 2));
    if (characters.length === 0) process.exitCode = 1;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.log("[]");
    throw new Failure(english(error.reason));
  }
});

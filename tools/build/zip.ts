import { zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesBelow } from "../project";

/** A zip with the folder's files at its root, where Foundry's installer looks for system.json. */
export function zipFolder(folder: string): Uint8Array {
  const files = filesBelow(folder).map((path) => [path, readFileSync(join(folder, path))] as const);
  return zipSync(Object.fromEntries(files), { level: 9 });
}

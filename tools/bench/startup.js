import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Failure } from "../failure.ts";
import { builtSystem } from "../project.ts";
import { atTable, scripts, soloist } from "./scene.js";

/** The system's scripts that a tab asks for from a reload until it is at rest: the entry, and every chunk. */
async function loadedBy(seat) {
  const files = new Set();
  seat.page.on("request", (request) => files.add(/\/systems\/psionics\/(.+\.m?js)(?:\?|$)/.exec(request.url())?.[1]));
  await seat.reload();
  return [...files].filter(Boolean);
}

const kilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(builtSystem, file))).length, 0) / 1000;

export function measureStartup() {
  return atTable({ seats: ["gm", "one"] }, async (table) => {
    for (const script of scripts) {
      const { uuid, action, input, dice } = await soloist(table, script);
      await table.one.act(uuid, action, input, dice);
    }
    const files = [...new Set([...(await loadedBy(table.one)), ...(await loadedBy(table.gm))])];
    if (!files.length) throw new Failure("No script was seen to load.");
    return { results: { startupGzipKb: kilobytes(files) }, details: [files.join(", ")] };
  });
}

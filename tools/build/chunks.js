import { basename, resolve } from "node:path";

const SOURCE = resolve(import.meta.dirname, "../../src");
const LOADER = resolve(SOURCE, "module/platform/chunks.ts");
const MARK = /"files of (\d+)"/g;

function importsIn(node) {
  if (node?.type === "ImportExpression") return [node];
  return node && typeof node === "object" ? Object.values(node).flatMap(importsIn) : [];
}

/** A chunk's file and all that it imports, however indirectly. */
function neededBy(file, chunks, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const next of chunks[file].imports) neededBy(next, chunks, found);
  return found;
}

/** Turns each `import(path)` into `loadChunk(() => import(path), files)`, with the files that aren't loaded by then. */
export function retriedImports() {
  const targets = [];
  return {
    name: "retried-imports",
    async transform(code, id) {
      const imports =
        id.startsWith(SOURCE) && id.endsWith(".ts") && code.includes("import(") ? importsIn(this.parse(code)) : [];
      if (!imports.length) return null;
      for (const { source, start, end } of imports.toSorted((a, b) => b.start - a.start)) {
        const target = typeof source.value === "string" && (await this.resolve(source.value, id));
        if (!target) this.error("An import() must name one of our files.", start);
        const mark = `"files of ${targets.push(target.id) - 1}"`;
        code = `${code.slice(0, start)}$loadChunk(() => ${code.slice(start, end)}, ${mark})${code.slice(end)}`;
      }
      return { code: `import { loadChunk as $loadChunk } from ${JSON.stringify(LOADER)};\n${code}`, map: null };
    },
    renderChunk(code, chunk, _options, { chunks }) {
      const loaded = neededBy(chunk.fileName, chunks);
      const all = Object.values(chunks);
      const filesOf = (id) => {
        const home = all.find((each) => each.facadeModuleId === id) ?? all.find((each) => each.moduleIds.includes(id));
        return [...neededBy(home.fileName, chunks)].filter((file) => !loaded.has(file)).map((file) => basename(file));
      };
      return { code: code.replace(MARK, (_, at) => JSON.stringify(filesOf(targets[at]))), map: null };
    },
  };
}

/**
 * Writes the script that the manifest names, as one line that no chunk imports. A provider may serve it by a redirect or
 * with a query string, and a chunk that imported it under its plain name would then start a second copy of the system.
 */
export const oneLineEntry = (fileName) => ({
  name: "one-line-entry",
  generateBundle(_options, bundle) {
    const start = Object.values(bundle).find(({ isEntry }) => isEntry);
    this.emitFile({ type: "asset", fileName, source: `import "./${start.fileName}";\n` });
  },
});

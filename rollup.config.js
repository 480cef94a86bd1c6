import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { minify } from "@swc/core";
import esbuild from "rollup-plugin-esbuild";
import license from "rollup-plugin-license";
import { oneLineEntry, retriedImports } from "./tools/build/chunks.js";
import { ruleSetModules } from "./tools/build/rule-sets.js";

/** Gives `import text from "./card.hbs"` the file's text, less its indentation, so that cards can be drawn with no fetch. */
const templates = {
  name: "templates",
  transform: (text, id) =>
    id.endsWith(".hbs") ? { code: `export default ${JSON.stringify(text.replace(/^ +/gm, ""))};`, map: null } : null,
};

/** Classes keep their names, since Foundry stores those in sheet settings and names hooks after them. */
const minifier = {
  name: "minify",
  renderChunk: (code) =>
    minify(code, {
      module: true,
      ecma: 2022,
      // Collapsed variables make the text shorter, but it compresses worse.
      compress: { keep_classnames: true, collapse_vars: false },
      mangle: { keep_classnames: true },
    }),
};

/** The importer and an upgrade each want every rule set's part at once, so those are one request. */
function sharedChunkOf(id) {
  const path = id.replaceAll("\\", "/");
  if (/src\/rules\/(\w+\/)?import\//.test(path)) return "readers";
  return /src\/rules\/(?!migration)\w+\/migrations\.ts$/.test(path) ? "migrations" : undefined;
}

export default {
  input: "src/module/psionics.ts",
  // Lets one chunk hold all that start-up needs.
  preserveEntrySignatures: "allow-extension",
  // Else an index file would pull lazy code into start-up. So an import kept only for its effects does nothing.
  treeshake: { moduleSideEffects: false },
  output: {
    dir: "dist/psionics",
    format: "es",
    entryFileNames: "chunks/start-[hash:7].js",
    chunkFileNames: "chunks/[name]-[hash:7].js",
    manualChunks: sharedChunkOf,
    onlyExplicitManualChunks: true,
    generatedCode: "es2015",
    // Some file systems ignore case.
    hashCharacters: "base36",
  },
  plugins: [
    templates,
    ruleSetModules,
    esbuild({ target: "es2022", sourceMap: false }),
    retriedImports(),
    oneLineEntry("psionics.js"),
    nodeResolve({ browser: true }),
    commonjs(),
    minifier,
    // The bundled libraries' licences ask to travel with their code.
    license({ thirdParty: { output: "dist/psionics/THIRD-PARTY.txt" } }),
  ],
  onwarn(warning, warn) {
    // Either would fail only later, in a player's browser.
    if (["UNRESOLVED_IMPORT", "MISSING_EXPORT"].includes(warning.code)) throw new Error(warning.message);
    if (!warning.id?.includes("node_modules")) warn(warning);
  },
};

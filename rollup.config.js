import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { minify } from "@swc/core";
import esbuild from "rollup-plugin-esbuild";
import license from "rollup-plugin-license";
import { oneLineEntry, retriedImports } from "./tools/build/chunks.js";
import { ruleSetModules } from "./tools/build/rule-sets.js";

/** Gives `import text from "./card.hbs"` the file's text, so that cards can be drawn with no fetch. */
const templates = {
  name: "templates",
  transform: (text, id) =>
    id.endsWith(".hbs") ? { code: `export default ${JSON.stringify(text)};`, map: null } : null,
};

/** Classes keep their names, since Foundry stores those in sheet settings and names hooks after them. */
const minifier = {
  name: "minify",
  renderChunk: (code) =>
    minify(code, { module: true, ecma: 2022, compress: { keep_classnames: true }, mangle: { keep_classnames: true } }),
};

export default {
  input: "src/module/psionics.ts",
  // Lets one chunk hold all that start-up needs.
  preserveEntrySignatures: "allow-extension",
  // Else an index file would pull lazy code into start-up. So an import kept only for its effects does nothing.
  treeshake: { moduleSideEffects: false },
  output: {
    dir: "dist/psionics",
    format: "es",
    entryFileNames: "chunks/start-[hash].js",
    chunkFileNames: "chunks/[name]-[hash].js",
    generatedCode: "es2015",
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

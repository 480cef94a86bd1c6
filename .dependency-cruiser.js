// Which way imports may point. docs/architecture.md draws the same layers.
import { readdirSync } from "node:fs";

/** The folders of src/rules that every rule set shares. Any other is a rule set. */
const SHARED_RULES = ["core", "import", "lab", "migration"];

/** The shared folders of src/module, lowest first. A folder imports only from the layers before its own. */
const LAYERS = [
  ["i18n"],
  ["platform"],
  ["world"],
  ["commands"],
  ["input"],
  ["windows"],
  ["documents"],
  ["chat", "sheets"],
  ["map"],
  ["import", "lab", "links", "upgrade", "welcome"],
];

/** A rule set reaches the shared folders of src/module only through the index files of these. */
const ENTRY_POINTS = ["i18n", "platform", "world", "commands", "windows"];

export const ruleSets = readdirSync("src/rules", { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !SHARED_RULES.includes(entry.name))
  .map(({ name }) => name);

const anyOf = (names) => `(${names.join("|")})`;
const inRuleSet = `^src/(?:rules|module)/${anyOf(ruleSets)}/`;

// In `to`, "$1" stands for the first group that `from` matched.
const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

const moduleLayers = LAYERS.map((folders, at) =>
  forbid(
    "module-layers",
    "A folder imports only from the layers below it: move the code down.",
    { path: `^src/module/${anyOf(folders)}/` },
    { path: "^src/module/", pathNot: [inRuleSet, `^src/module/${anyOf(["$1", ...LAYERS.slice(0, at).flat()])}/`] },
  ),
);

export default {
  forbidden: [
    forbid(
      "no-cycles",
      "Files never import each other in a circle, even on demand. An `import type` doesn't count.",
      { path: "^(src|tools)/" },
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    ),
    ...moduleLayers,
    forbid(
      "known-folders",
      "Give this folder a layer in .dependency-cruiser.js.",
      { path: "^src/module/[^/]+/", pathNot: `^src/module/${anyOf([...LAYERS.flat(), ...ruleSets])}/` },
      {},
    ),
    forbid(
      "entry-points",
      "A rule set imports a shared folder through its index.ts.",
      { path: `^src/module/${anyOf(ruleSets)}/` },
      { path: "^src/module/", pathNot: [inRuleSet, `^src/module/${anyOf(ENTRY_POINTS)}/index\\.ts$`] },
    ),
    forbid(
      "rules-layers",
      "The core imports no other folder, and the importer, the lab and the migrations import only the core.",
      { path: `^src/rules/${anyOf(SHARED_RULES)}/` },
      { path: `^src/rules/${anyOf(SHARED_RULES)}/`, pathNot: "^src/rules/($1|core)/" },
    ),
    forbid(
      "pure-rules",
      "Rules import only rules and packages.",
      { path: "^src/rules/" },
      { pathNot: ["^src/rules/", "node_modules/"] },
    ),
    forbid(
      "separate-rule-sets",
      "One rule set never imports another: move what they share to a shared folder.",
      { path: inRuleSet },
      { path: inRuleSet, pathNot: "^src/(rules|module)/$1/" },
    ),
    forbid(
      "listed-rule-sets",
      "Shared code never imports a rule set: go through the list of rule sets.",
      { path: "^src/", pathNot: [inRuleSet, "^src/rules/(index|list)\\.ts$"] },
      { path: inRuleSet },
    ),
    forbid(
      "list-from-above",
      "The list imports every rule set, so no folder of src/rules imports it.",
      { path: "^src/rules/[^/]+/" },
      { path: "^src/rules/[^/]+$" },
    ),
    forbid(
      "no-tests-in-src",
      "The system knows nothing of its tests and tools.",
      { path: "^src/" },
      { path: "^(test|tools)/" },
    ),
    forbid(
      "independent-host",
      "The test host knows nothing of the system.",
      { path: "^test/host/" },
      { path: "^src/" },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules/" },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      extensions: [".ts", ".d.ts", ".js"],
      exportsFields: ["exports"],
      conditionNames: ["import", "default"],
    },
  },
};

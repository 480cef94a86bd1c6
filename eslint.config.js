import js from "@eslint/js";
import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import globals from "globals";
import ts from "typescript-eslint";

const root = import.meta.dirname;

const ruleSets = readdirSync(join(root, "src/rules"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !["core", "lab", "migration", "import"].includes(entry.name))
  .map((entry) => entry.name);

function placeOf(file) {
  const [top, layer, ...rest] = relative(root, file).split(sep);
  const [folder] = rest;
  return { top, layer, folder, inFolder: rest.length > 1, ruleSet: ruleSets.find((id) => id === folder) };
}

/** Why one file may not import another, if it may not. */
function objection(from, to) {
  if (from.top === "test") return to.top === "src" && "The test host knows nothing of the system.";
  if (to.top === "test" || to.top === "tools") return "The system knows nothing of its tests and tools.";
  if (to.top !== "src") return from.layer === "rules" && "Rules import only rules.";
  if (from.layer === "rules" && to.layer !== "rules") return "Rules never import the Foundry layer.";
  if (!to.ruleSet || to.ruleSet === from.ruleSet) return false;
  if (from.ruleSet) return "One rule set never imports another: move what they share to a shared folder.";
  return from.inFolder && "A shared folder never imports a rule set: go through the list of rule sets.";
}

const importDirection = {
  create: (context) => ({
    "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration"({ source }) {
      if (!source?.value?.startsWith(".")) return;
      const message = objection(placeOf(context.filename), placeOf(resolve(dirname(context.filename), source.value)));
      if (message) context.report({ node: source, message });
    },
  }),
};

const PAGE_GLOBALS = ["document", "window", "self", "navigator", "getSelection"];
const DOM_CLASS = /^(\w*(Element|Event)|Node|Text|Document\w*|Window|File|FileList|Blob)$/;

/** Foundry 14 can move a window into another browser window, which has its own document and DOM classes. */
const ownWindow = {
  create(context) {
    const report = (node) =>
      context.report({ node, message: "This fails in a detached window: go through the window's own element." });
    return {
      "BinaryExpression[operator=instanceof]": ({ right }) => DOM_CLASS.test(right.name ?? "") && report(right),
      "MemberExpression[object.name=globalThis]": ({ property }) =>
        PAGE_GLOBALS.includes(property.name) && report(property),
      "Program:exit"() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope;
        for (const { identifier } of [...through, ...variables.flatMap(({ references }) => references)]) {
          // A new element moves to whichever document it is put in.
          const creates = identifier.parent.property?.name === "createElement";
          if (PAGE_GLOBALS.includes(identifier.name) && !creates) report(identifier);
        }
      },
    };
  },
};

const foundryGlobals = Object.fromEntries(
  `foundry game ui canvas CONFIG CONST Hooks Handlebars fromUuid fromUuidSync getDocumentClass Roll Actor Item
  ActiveEffect ChatMessage Combat Combatant Folder JournalEntry JournalEntryPage Macro RollTable Scene Setting
  TokenDocument User standIn _del _replace`
    .split(/\s+/)
    .map((name) => [name, "readonly"]),
);

const impure = "Rules have no clock, randomness, language or surroundings: take it as an argument.";

export default ts.config(
  { ignores: ["dist/", "lib/", ".cache/", "screenshots/", "test/fixtures/"] },
  js.configs.recommended,
  {
    plugins: { project: { rules: { "import-direction": importDirection, "own-window": ownWindow } } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
      // Every rule is a generator, whether or not it asks for dice.
      "require-yield": "off",
    },
  },
  {
    files: ["**/*.ts"],
    extends: [ts.configs.strict],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] },
  },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["test/{e2e,host}/**", "tools/bench/**"],
    languageOptions: { globals: { ...globals.browser, ...foundryGlobals } },
  },
  {
    // The host defines these globals, so its own classes share their names.
    files: ["test/{e2e,host}/**/*.js"],
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  { files: ["src/**/*.ts", "test/host/**/*.js"], rules: { "project/import-direction": "error" } },
  { files: ["src/module/**/*.ts"], rules: { "project/own-window": "error" } },
  {
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["Date", "Intl", "globalThis", "crypto", "performance"].map((name) => ({ name, message: impure })),
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: impure }],
      "no-restricted-imports": ["error", { patterns: [{ group: ["node:*"], message: impure }] }],
    },
  },
);

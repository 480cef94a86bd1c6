import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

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
    plugins: { project: { rules: { "own-window": ownWindow } } },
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
  {
    files: ["src/**/*.ts"],
    ignores: ["src/module/platform/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "TSAsExpression > :matches(TSNeverKeyword, TSUnknownKeyword), TSAsExpression > TSArrayType > :matches(TSNeverKeyword, TSUnknownKeyword)",
          message: "This cast turns the compiler off: check the value, or add a typed accessor to src/module/platform.",
        },
      ],
    },
  },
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

// Knip finds unused files, exports and packages. It follows package.json's scripts and exports, and the tools' own
// configuration, so `entry` lists only the files that are loaded by a path put together at run time.
import { ruleSets } from "./.dependency-cruiser.js";

export default {
  entry: [
    ...ruleSets.flatMap((id) => [`src/module/${id}/index.ts`, `tools/answer/${id}.ts`, `test/e2e/${id}/script.js`]),
    "src/module/platform/chunks.ts",
    "src/rules/index.ts",
    "tools/bench/{odds,outcome-odds,played-manifest}.ts",
    "tools/install/cli.ts",
    "test/host/client/main.js",
    "test/host/tests/system/{tiny,lazy/entry}.js",
  ],
  project: ["src/**/*.ts", "tools/**/*.{ts,js}", "test/**/*.js", "!test/fixtures/**"],
  // A library's declarations need the types that its exports name.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // The test host hands whole files to Foundry's namespaces, for any system to use.
  ignoreIssues: { "test/host/client/**": ["exports"] },
  // The test host serves the first as files, and editors run the second.
  ignoreDependencies: ["@fortawesome/fontawesome-free", "prettier"],
};

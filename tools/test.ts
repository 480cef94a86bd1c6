import { parseArgs } from "node:util";
import { findChromium } from "./chromium";
import { command } from "./failure";
import { run, together } from "./run";

/** Slow in a browser. The rules that the untidy tables play are also tested without one. */
const FULL_ONLY = ["test/e2e/*/untidy.test.js", "test/e2e/toy/**", "test/e2e/windows/loading.test.js", "test/host/**"];

await command(async () => {
  const { values, positionals } = parseArgs({ options: { full: { type: "boolean" } }, allowPositionals: true });
  if (values.full) process.env.PSIONICS_FULL = "1";
  // Found once here, so that two test workers never both install a browser.
  process.env.CHROME_PATH = findChromium();

  console.log("Lint, types and build…");
  await together(
    run("eslint", ".", "--max-warnings=0"),
    run("depcruise", "src", "tools", "test/host"),
    run("knip", "--no-config-hints", "--no-progress"),
    run("tsc", "-p", "."),
    run("tsc", "-p", "src/rules").then(() => run("tsc", "-p", "tools")),
    run("tsx", "tools/build/index.ts"),
  );
  const left = values.full || positionals.length ? [] : FULL_ONLY.map((files) => `--exclude=${files}`);
  await run("vitest", "run", ...left, ...positionals);
});

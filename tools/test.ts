import { parseArgs } from "node:util";
import { findChromium } from "./chromium";
import { command } from "./failure";
import { run, together } from "./run";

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
  await run("vitest", "run", ...positionals);
});

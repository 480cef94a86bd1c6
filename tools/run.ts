import { spawn } from "node:child_process";
import { once } from "node:events";
import { Failure } from "./failure";
import { inRoot, root } from "./project";

// Run by Node itself, since the shims in node_modules/.bin need a shell on Windows.
const programs = {
  depcruise: "dependency-cruiser/bin/dependency-cruise.mjs",
  eslint: "eslint/bin/eslint.js",
  knip: "knip/bin/knip.js",
  rollup: "rollup/dist/bin/rollup",
  tsc: "typescript/bin/tsc",
  tsx: "tsx/dist/cli.mjs",
  vitest: "vitest/vitest.mjs",
};

/** Runs an installed program in the project's folder, showing its output. */
export async function run(program: keyof typeof programs, ...args: string[]): Promise<void> {
  const child = spawn(process.execPath, [inRoot("node_modules", programs[program]), ...args], {
    cwd: root,
    stdio: "inherit",
  });
  // Without this, ending us would leave a preview server running.
  const stop = () => child.kill();
  process.once("SIGTERM", stop);
  const [code] = await once(child, "exit");
  process.off("SIGTERM", stop);
  if (code !== 0) throw new Failure(`Failed: ${program} ${args.join(" ")}`);
}

/** Waits for all the work, so that one run shows every fault and leaves no process behind. */
export async function together(...work: Promise<unknown>[]): Promise<void> {
  const errors = (await Promise.allSettled(work)).flatMap((end) => (end.status === "rejected" ? [end.reason] : []));
  if (errors.length === 0) return;
  throw errors.find((error) => !(error instanceof Failure)) ?? new Failure(errors.map((e) => e.message).join("\n"));
}

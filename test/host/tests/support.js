import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect } from "vitest";
import { startHost } from "../index.js";

const TINY = fileURLToPath(new URL("system", import.meta.url));

/** Starts a host on a copy of the tiny system, with its pack compiled and its manifest changed. */
export async function startTiny({ manifest, ...options }) {
  const system = mkdtempSync(join(tmpdir(), "tiny-"));
  const remove = () => rmSync(system, { recursive: true, force: true });
  cpSync(TINY, system, { recursive: true });
  const usual = JSON.parse(readFileSync(join(system, "system.json"), "utf8"));
  writeFileSync(join(system, "system.json"), JSON.stringify({ ...usual, ...manifest }));

  const sources = join(system, "sources");
  const tool = (name, _id) => ({ _id, name, type: "tool", system: { weight: 3 } });
  mkdirSync(sources);
  const rope = { ...tool("Rope", "rope000000000000"), _key: "!items!rope000000000000" };
  writeFileSync(join(sources, "rope.json"), JSON.stringify(rope));
  writeFileSync(join(sources, "keyless.json"), JSON.stringify(tool("Keyless", "keyless000000000")));
  await compilePack(sources, join(system, "packs", "tools"));

  const host = await startHost({ system, ...options }).catch((error) => {
    remove();
    throw error;
  });
  const close = host.close.bind(host);
  host.close = () => close().finally(remove);
  return host;
}

/** A GM and two players on one host, with shorthands for the tests. */
export class Table {
  constructor(generation) {
    this.generation = generation;
    this.v14 = generation === 14;
  }

  async open() {
    this.host = await startTiny({ generation: this.generation, routePrefix: "vtt" });
    [this.gm, this.one, this.two] = await Promise.all([
      this.host.join("Gamemaster"),
      this.host.join("Player One", { manualDice: true }),
      this.host.join("Player Two", { canvas: false, theme: "light" }),
    ]);
  }

  /** Makes a hero that Player One owns, and returns its id. */
  async hero(system = {}, more = {}) {
    const data = { name: "Ann", type: "hero", system, ownership: { [this.one.userId]: 3 }, ...more };
    const id = await this.gm.run(async (data) => (await Actor.create(data)).id, data);
    await this.host.settled();
    return id;
  }

  /** Makes an active scene with Player One's Ann at 200, 200 and nobody's Bob at 600, 200, and gives their tokens' ids. */
  async openScene(data = {}) {
    const [ann, bob] = ["ann", "bob"].map((name) => name.padEnd(16, "0"));
    const tokens = [
      { _id: ann, name: "Ann", x: 200, y: 200, actorId: await this.hero(), actorLink: true },
      { _id: bob, name: "Bob", x: 600, y: 200 },
    ];
    await this.act(this.gm, (data) => Scene.create(data), { name: "Map", active: true, tokens, ...data });
    return { ann, bob };
  }

  /** Runs something on a page, drops its result, and waits until all is quiet. */
  async act(tab, action, argument) {
    await (await tab.page.evaluateHandle(action, argument)).dispose();
    await this.host.settled();
  }

  /** Opens a tab of the sidebar. */
  sidebar(tab, name) {
    return tab.page.click(`#sidebar-tabs [data-tab="${name}"]`);
  }

  /** Picks an entry of a context menu. */
  async menu(target, label, button = "right") {
    await target.click({ button });
    await target.page().locator("#context-menu").getByText(label, { exact: true }).click();
    await this.host.settled();
  }

  stored(id, collection = "actors") {
    return this.host.dump()[collection].find(({ _id }) => _id === id);
  }

  /** Runs something on every page once all is quiet: the GM's, then each player's. */
  async everyone(action, argument) {
    await this.host.settled();
    return Promise.all([this.gm, this.one, this.two].map((tab) => tab.run(action, argument)));
  }

  /** Expects the host to have reported these mistakes and no others. */
  async caught(...patterns) {
    await this.host.settled();
    const problems = this.host.problems();
    for (const pattern of patterns) expect(problems).toContainEqual(expect.stringMatching(pattern));
    expect(problems.filter((problem) => !patterns.some((pattern) => pattern.test(problem)))).toEqual([]);
  }

  /** Runs a test on a host of its own. */
  async apart(options, action) {
    const host = await startTiny({ generation: this.generation, ...options });
    try {
      await action(host);
    } finally {
      await host.close();
    }
  }
}

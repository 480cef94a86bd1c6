import { Failure } from "../../../tools/failure.ts";
import { borrowBrowser, returnBrowser } from "../../host/harness/browser.js";
import { addPlayers, prepare, progress } from "./in-page.js";

const GM = "Gamemaster";
const PLAYERS = ["Player One", "Player Two"];
const PATIENCE_MS = 90_000;

const isTestWorld = ({ id, title }) => /\btest\b/i.test(`${id} ${title}`.replaceAll("_", " "));

class ServerTab {
  constructor(page, userId) {
    Object.assign(this, { page, userId });
  }
  run(action, argument) {
    return this.page.evaluate(action, argument);
  }
  dice(faces) {
    return this.run((next) => globalThis.portable.faces.splice(0, Infinity, ...next), faces);
  }
  notifications() {
    return this.run(() => ui.notifications.shown.map(({ text }) => text));
  }
  async lag(milliseconds) {
    if (milliseconds) throw new Error("A portable scene can't slow the network");
  }
  async reload() {
    await this.page.reload();
    await this.page.waitForFunction(() => globalThis.game?.ready);
    await this.run(prepare);
  }
  close() {
    return this.page.context().close();
  }
}

/** A running Foundry server, entered through its join page. It offers what a table needs of the test host. */
export class Server {
  #browser = borrowBrowser();
  #contexts = [];
  #tabs = new Map();
  #problems = [];
  /** Only the test host can count writes; `settled` has waited for them already. */
  roundTrips = [];

  constructor({ url, user = GM, password = "" }) {
    Object.assign(this, { url: url.replace(/\/(join|game)?\/?$/, ""), user, password });
  }

  /** Joins as the GM, and throws before writing anything unless the world is a test world of this system. */
  async open() {
    const gm = await this.#enter(this.user, this.password);
    const found = await gm.run(() => ({
      ...{ id: game.world.id, title: game.world.title, system: game.system.id },
      ...{ generation: game.release.generation, isGM: game.user.isGM },
    }));
    if (!isTestWorld(found)) {
      throw new Failure(
        `The scenes delete a world's contents, and "${found.title}" is not named as a test world. ` +
          `Launch one with the word "test" in its title.`,
      );
    }
    if (found.system !== "psionics") throw new Failure(`"${found.title}" uses ${found.system}, not psionics.`);
    if (!found.isGM) throw new Failure(`${this.user} is not a GM. Name one in FOUNDRY_USER.`);
    this.generation = found.generation;
    await gm.run(addPlayers, PLAYERS);
    await this.#seat(GM, gm);
  }

  async #enter(name, password) {
    const context = await (await this.#browser).newContext({ viewport: { width: 1366, height: 768 } });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(() => localStorage.setItem("core.noCanvas", "true"));
    const page = await context.newPage();
    // Foundry has complaints of its own while it starts in a headless browser.
    const report = (text) => {
      if (this.#tabs.has(name) || text.includes("psionics")) this.#problems.push(`${name}: ${text}`);
    };
    page.on("pageerror", (error) => report(error.stack || error.message));
    page.on("console", (message) => message.type() === "error" && report(message.text()));

    const response = await page.goto(`${this.url}/join`).catch(() => null);
    if (!response?.ok() || !page.url().endsWith("/join")) {
      throw new Failure(`${this.url}/join did not answer. Is the server running, with a world launched?`);
    }
    const users = page.locator('select[name="userid" i]');
    await users.waitFor();
    const offered = (await users.locator("option:enabled").allTextContents()).map((text) => text.trim());
    if (!offered.includes(name)) throw new Failure(`${name} is not a user of this world, or is logged in already.`);
    await users.selectOption({ label: name });
    if (password) await page.locator('input[name="password"]').fill(password);
    // A banner about software rendering can cover the button.
    await page.locator('button[name="join"]').press("Enter");
    await page
      .waitForFunction(() => globalThis.game?.ready)
      .catch(() => Promise.reject(new Failure(`${name} could not join. A GM's password goes in FOUNDRY_PASSWORD.`)));
    return new ServerTab(page, await page.evaluate(() => game.user.id));
  }

  async #seat(name, tab) {
    await tab.run(prepare);
    this.#tabs.set(name, tab);
    return tab;
  }

  async join(name) {
    return this.#tabs.get(name) ?? this.#seat(name, await this.#enter(name));
  }

  /** Waits until two rounds in a row find every page idle, with no write between them. */
  async settled() {
    const deadline = Date.now() + PATIENCE_MS;
    for (let last; Date.now() < deadline;) {
      const open = [...this.#tabs.values()].filter(({ page }) => !page.isClosed());
      const states = await Promise.all(open.map((tab) => tab.run(progress)));
      const now = states.every(({ idle }) => idle) && states.map(({ writes }) => writes).join();
      if (now && now === last) return;
      last = now;
    }
    throw new Error("The pages never settled");
  }

  problems() {
    return this.#problems.splice(0);
  }

  async close() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await returnBrowser();
  }
}

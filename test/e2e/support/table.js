import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { startHost } from "../../host/index.js";
import { unlisted } from "./api-list.js";
import { shoot } from "./looks.js";
import { keepHumanPace } from "./pace.js";
import { Seat } from "./seat.js";

export const FULL = Boolean(process.env.PSIONICS_FULL);
/** The generations for a scene that `npm test` plays once. */
export const GENERATIONS = FULL ? [13, 14] : [Number(process.env.GENERATION ?? 14)];

/** Where Foundry's behaviour is unconfirmed, each generation plays one reading of it. */
const READINGS = {
  13: { invalidWrite: "reject", duplicateId: "reject", queryTab: "first", entry: "query" },
  14: { entry: "redirect" },
};

const USERS = { gm: "Gamemaster", assistant: "Assistant", one: "Player One", two: "Player Two", three: "Player Three" };

/** A host with the built system, and a seat for each user: `table.gm`, `table.one` and so on. */
class Table {
  seats = [];

  async open({ host, seats = ["gm", "one", "two"], join = {}, generation = GENERATIONS.at(-1), ...options } = {}) {
    this.host = host ?? (await startHost({ generation, trace: FULL, variants: READINGS[generation], ...options }));
    this.generation = generation;
    await Promise.all(seats.map(async (key) => (this[key] = await this.join(key, join[key]))));
    await this.settled();
    for (const seat of this.seats) await seat.closeWindows();
    return this;
  }

  async join(key, options = {}) {
    const seat = new Seat(this, await this.host.join(USERS[key], options));
    await keepHumanPace(seat.page);
    this.seats.push(seat);
    return seat;
  }

  async leave(seat) {
    this.seats = this.seats.filter((each) => each !== seat);
    await seat.tab.close();
  }

  /** Waits until nothing is in flight and no tab has work left. */
  async settled() {
    const deadline = Date.now() + 90_000;
    for (;;) {
      await this.host.settled();
      const writes = this.host.roundTrips.length;
      const isAtRest = () => game.psionics.isIdle() && !document.querySelector(".psi-prompt[data-working]");
      const idle = await Promise.all(this.seats.map((seat) => seat.run(isAtRest)));
      if (idle.every(Boolean) && writes === this.host.roundTrips.length) return;
      if (Date.now() > deadline) {
        const state = JSON.stringify({ idle, lastWrites: this.host.roundTrips.slice(-3) });
        throw new Error(`The table never came to rest: ${state} ${this.host.problems().join("\n")}`);
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  /**
   * Makes an actor, and gives its uuid and its items' ids by name. `from` is a compendium entry, as "pack/Name";
   * an item is such a string or its own data. `owner` and `observer` are seats' keys. Players know of a `known` one.
   */
  async actor({ owner, observer, known, ...data }, { settle = true } = {}) {
    const rights = { ...(owner && { [USERS[owner]]: 3 }), ...(observer && { [USERS[observer]]: 2 }) };
    const made = await this.gm.run(
      async ([{ from, items = [], ...data }, rights, known]) => {
        const entry = async (path) => {
          const [, pack, name] = /([^/]+)\/(.+)/.exec(path);
          const found = (await game.packs.get(`psionics.${pack}`).getDocuments()).find((each) => each.name === name);
          if (!found) throw new Error(`No compendium entry ${path}`);
          return { ...found.toObject(), _id: null };
        };
        const source = foundry.utils.mergeObject(from ? await entry(from) : {}, data);
        const added = await Promise.all(items.map((item) => (typeof item === "string" ? entry(item) : item)));
        source.items = [...(source.items ?? []), ...added];
        source.ownership = { default: known ? 1 : 0 };
        for (const [name, level] of Object.entries(rights)) source.ownership[game.users.getName(name).id] = level;
        const actor = await Actor.create(source);
        const ids = Object.fromEntries(actor.items.map(({ name, id }) => [name, id]));
        return { uuid: actor.uuid, id: actor.id, items: ids };
      },
      [data, rights, known],
    );
    if (settle) await this.settled();
    return made;
  }

  /**
   * Makes an active scene of 100-pixel squares, and gives its tokens' actors' uuids. Each token is
   * `{actor, x, y, linked = true, …}`, with x and y in the scene's units.
   */
  async scene({ units = "in", distance = 1, type = 1, tokens = [] }) {
    const placed = tokens.map(({ actor, x = 0, y = 0, linked = true, ...rest }) => ({
      actorId: actor.id,
      actorLink: linked,
      x: (x / distance) * 100,
      y: (y / distance) * 100,
      ...rest,
    }));
    const uuids = await this.gm.run(
      async ([grid, tokens]) => {
        const scene = await Scene.create({ name: "Table", active: true, width: 9000, height: 6000, grid });
        const named = tokens.map((token) => ({ name: game.actors.get(token.actorId).name, ...token }));
        return (await scene.createEmbeddedDocuments("Token", named)).map((token) => token.actor.uuid);
      },
      [{ units, distance, type, size: 100 }, placed],
    );
    await this.settled();
    return uuids;
  }

  /** Empties the world for the next test. The executor rests between deletions, so that none races with it. */
  async reset() {
    for (const seat of this.seats) {
      await seat.tab.lag(0);
      await seat.closeWindows();
      await seat.dice([]);
      await seat.mode("public");
    }
    for (const collection of ["messages", "combats", "scenes", "actors", "items", "messages"]) {
      await this.settled();
      await this.gm.run(async (name) => {
        const { documentClass, contents } = game[name];
        // The option leaves open cards unsettled.
        const ids = contents.map(({ id }) => id);
        if (ids.length) await documentClass.deleteDocuments(ids, { psionicsRule: true });
      }, collection);
    }
    await this.settled();
    for (const seat of this.seats) await seat.run(() => void ui.notifications.shown.splice(0));
  }

  /** `testsOwn` names the Foundry APIs that a test has built into its copy of the system. */
  async close(testsOwn = []) {
    await this.host?.close();
    const missing = unlisted(this.host?.touched?.() ?? []).filter((name) => !testsOwn.includes(name));
    if (missing.length) throw new Error(`docs/foundry-api.md doesn't list ${missing.join(", ")}`);
  }
}

export const openTable = (options) => new Table().open(options);

/** One table for a file or a `describe`. After each test it is emptied, and whatever the host objected to fails that test. */
export function useTable(options) {
  const table = new Table();
  beforeAll(async () => void (await table.open(options)));
  afterEach(async ({ task }) => {
    const failed = task.result?.state === "fail" ? table.seats : [];
    for (const [at, { page }] of failed.entries()) await shoot(page, `failed-${task.id}-${at}`);
    await table.reset();
    expect(table.host.problems()).toEqual([]);
  });
  afterAll(() => table.close());
  return table;
}

// The path to a licensed server, tried against the test host's join page.
import { expect, onTestFinished, test } from "vitest";
import { startHost } from "../../host/index.js";
import { FULL, GENERATIONS } from "../support/index.js";
import { playOnServer } from "./play.js";
import { portableScenes } from "./scenes.js";

async function serve(options) {
  const host = await startHost({ users: ["Gamemaster"], ...options });
  onTestFinished(() => host.close());
  return host;
}

test("a world that isn't named as a test world is refused, and keeps its contents", async () => {
  const actors = [{ _id: "keptActor0000000", name: "Kept", type: "sw" }];
  const host = await serve({ world: { id: "the-contest", title: "The Greatest Contest", actors } });
  await expect(playOnServer({ url: host.url }, portableScenes, () => {})).rejects.toThrow("not named as a test world");
  expect(host.dump().actors).toMatchObject(actors);
  expect(host.dump().users).toHaveLength(1);
});

test.runIf(FULL).each(GENERATIONS)(
  "the scenes play in a test world on Foundry %i, and a failure is told",
  async (generation) => {
    const host = await serve({ generation, routePrefix: "vtt", world: { title: "Psionics test" } });
    const broken = { id: "broken", play: ({ one }) => one.run(() => console.error("Planted")) };
    const log = [];
    await playOnServer({ url: `${host.url}/join` }, [...portableScenes, broken], (line) => log.push(line));
    expect(log.slice(1)).toEqual([
      ...portableScenes.map(({ id }) => `ok   ${id}`),
      expect.stringMatching(/^FAIL[^]*Planted/),
    ]);
  },
);

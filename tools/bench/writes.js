import { Failure } from "../failure.ts";
import { atTable, scripts, soloist } from "./scene.js";

export function measureWrites() {
  return atTable({ seats: ["gm", "one"] }, async (table) => {
    const script = scripts.find(({ id }) => id === "necromunda");
    const { uuid, action, input, state } = await soloist(table, script);
    const before = table.host.roundTrips.length;
    const card = await table.one.act(uuid, action, { ...input, count: 2 }, [4, 5]);
    const writes = table.host.roundTrips.slice(before);
    const spent = state.pool.value - (await table.one.state(uuid)).pool.value;
    if ((await table.one.story(card)).status !== "done" || spent !== 2)
      throw new Failure("The manifest didn't finish.");
    return {
      results: { writesPerManifest: writes.length },
      details: [writes.map(({ action, type }) => `${action} ${type}`).join(", ")],
    };
  });
}

import { Failure } from "../failure.ts";
import { atTable, scripts } from "./scene.js";

/** The power works and is maintained, which leaves a status and so an icon on the token. */
export function measureWrites() {
  return atTable({ seats: ["gm", "one"] }, async (table) => {
    const script = scripts.find(({ id }) => id === "necromunda");
    const { uuid, items } = await table.actor({ ...script.hero, items: ["necromunda-powers/Levitate"], owner: "one" });
    const before = table.host.roundTrips.length;
    const card = await table.one.act(uuid, "manifest", { power: items.Levitate, count: 3 }, [4, 5, 6]);
    const writes = table.host.roundTrips.slice(before);
    const statuses = await table.one.statuses(uuid);
    if ((await table.one.story(card)).status !== "done" || !statuses.includes("necromunda-maintaining"))
      throw new Failure("The manifest didn't finish and leave its status.");
    return {
      results: { writesPerManifest: writes.length },
      details: [writes.map(({ action, type }) => `${action} ${type}`).join(", ")],
    };
  });
}

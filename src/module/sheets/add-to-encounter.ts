import { addToMenu } from "../platform/menu";
import { isOutside } from "../world/encounters";

const actorIn = (row: HTMLElement) => game.actors.get(row.dataset.entryId ?? "");

/** Lets the GM add an actor to the encounter from the Actors tab, with no token. */
export function addBringIn(): void {
  addToMenu("getActorContextOptions", {
    label: "PSIONICS.encounter.bringIn",
    icon: "fa-people-group",
    isShown(row) {
      const actor = actorIn(row);
      return game.user.isGM && actor !== undefined && isOutside(actor);
    },
    async run(row) {
      const actor = actorIn(row);
      return actor && (await import("../world/rounds")).bringIn(actor);
    },
  });
}

// A token that a user moves counts in the rules. The mover's own tab sends that, and the move itself is never stopped.
import {
  changesOf,
  equal,
  locationOf,
  orRefusal,
  Refusal,
  type DragInput,
  type Location,
  type RuleSet,
} from "../../rules/core";
import { startLifecycle } from "../commands/new-command";
import { post } from "../commands/post";
import { prepareCommand } from "../commands/prepare";
import { onHook } from "../platform/hooks";
import type { Command } from "../world/command";
import { isByRule } from "../world/edit";
import { encounterOf } from "../world/encounters";
import { rowsOf } from "../world/identity";
import { loadRules } from "../world/loading";
import { rulesFor } from "../world/registry";
import { baseOfToken, middleOfToken } from "../world/scene-map";

interface Movement {
  origin: Location;
  passed: { waypoints: readonly (Location & { intermediate?: boolean })[] };
  method: string;
}

/** The other ways are for setting up, or for putting a slip right. */
const COUNTED = ["dragging", "keyboard", "api"];

/** Most moves outside a fight mean nothing to the rules, and would only fill the chat's storage. */
function matters(command: Command): boolean {
  const result = orRefusal(() => {
    const { table, rolling } = prepareCommand(command, game.user, null);
    const { done, value } = rolling.next();
    const { figures, encounter } = changesOf(table);
    return Boolean(!done || value || table.log.length || figures.length || encounter);
  });
  return result === true;
}

async function follow(rules: RuleSet, figure: string, scene: Scene, input: DragInput): Promise<void> {
  await loadRules(rules);
  if (!rules.tokenMoved) return;
  const encounter = encounterOf(rules, figure, scene)?.id ?? "";
  // Everyone sees a token move, whatever the mover's mode for rolls.
  const own = { actor: figure, scene: scene.id ?? "", encounter, tokens: [input.token], mode: "public" as const };
  const command = startLifecycle(rules, "tokenMoved", own, input);
  if (matters(command)) await post(command);
}

/** A token on a scene that the GM is preparing isn't the one that fights. */
function isFightingElsewhere(figure: string, scene: Scene): boolean {
  const scenes = rowsOf(figure).flatMap(({ token }) => token?.parent ?? []);
  return scenes.length > 0 && !scenes.includes(scene) && scene !== game.scenes.active;
}

const lastMoves = new WeakMap<TokenDocument, readonly Location[]>();

/** A key that repeats before the server has answered sends the same step again, and the token goes no further. */
function isRepeat(token: TokenDocument, { origin, passed }: Movement): boolean {
  const before = lastMoves.get(token);
  const ends = [origin, passed.waypoints.at(-1) ?? origin].map(locationOf);
  lastMoves.set(token, ends);
  return equal(before, ends);
}

/** How each token faced before this tab last changed it. */
const facings = new WeakMap<TokenDocument, number | null>();

let sending = Promise.resolve();

function noteMove(token: TokenDocument, movement: Movement, operation: object, user: User): void {
  const { origin, passed, method } = movement;
  const { actor, parent: scene, id } = token;
  const rules = actor && rulesFor(actor);
  if (isRepeat(token, movement) || !user.isSelf || isByRule(operation) || !COUNTED.includes(method)) return;
  if (!rules || !scene || !id || isFightingElsewhere(actor.uuid, scene)) return;
  // The squares in between would make a slanting line longer than a tape measure finds it.
  const turns = passed.waypoints.filter(({ intermediate }, at, all) => !intermediate || at === all.length - 1);
  const path = [origin, ...turns].map((corner) => middleOfToken(token, corner));
  if (path.every((point) => equal(point, path[0]))) return;
  const input = { token: id, path, facing: facings.get(token) ?? null };
  // One after another, so that the steps of a held arrow key arrive in order.
  sending = sending
    .then(() => follow(rules, actor.uuid, scene, input))
    .catch((error: unknown) => void (error instanceof Refusal || console.error(error)));
}

export function watchDrags(): void {
  Hooks.on("preUpdateToken", (token) => void facings.set(token, baseOfToken(token).facing));
  onHook("moveToken", noteMove);
}

import { isAt, isTurnOnly, type RuleSet, type TokenMove } from "../../rules/core";
import { embedded } from "../platform/stored";
import type { Step } from "../world/card";
import { BY_RULE } from "../world/edit";
import { baseOfToken, mapOf, middleOfToken, rotationFor } from "../world/scene-map";
import { pixelsInUnit } from "../world/walls";
import { awaitWrite } from "./await-write";

/** The rule has worked out where walls stop a token, and a push doesn't turn it. */
const AS_COMPUTED = { constrainOptions: { ignoreWalls: true, ignoreCost: true }, autoRotate: false, showRuler: false };

/** A token that is no longer where its move begins has been moved already, by this step or by a user. */
function unwritten(rules: RuleSet, { moves = [], scene: id = "" }: Step): { token: TokenDocument; move: TokenMove }[] {
  const scene = game.scenes.get(id);
  const map = moves.length > 0 && mapOf(rules, scene);
  return moves.flatMap((move) => {
    const token = scene?.tokens.get(move.token);
    const isDue = token && map && !move.byHand && isAt(map, middleOfToken(token), move.from);
    if (!isDue) return [];
    const isNew = isTurnOnly(move) ? baseOfToken(token).facing !== move.turn?.to : !isAt(map, move.from, move.to);
    return isNew ? [{ token, move }] : [];
  });
}

export const areMovesWritten = (rules: RuleSet, step: Step): boolean => unwritten(rules, step).length === 0;

export async function writeMoves(rules: RuleSet, step: Step): Promise<void> {
  const due = unwritten(rules, step);
  const scene = due[0]?.token.parent;
  if (!scene) return;
  const updates = due.map(({ token, move: { to, turn } }) => {
    const [{ x, y }, now] = [token._source, middleOfToken(token)];
    const corner = { x: Math.round(x + to.x - now.x), y: Math.round(y + to.y - now.y) };
    const elevation = Math.round((to.elevation / pixelsInUnit(scene)) * 100) / 100;
    return { _id: token.id, ...corner, elevation, ...(turn && { rotation: rotationFor(turn.to) }) };
  });
  const movement = Object.fromEntries(updates.map(({ _id }) => [_id, AS_COMPUTED]));
  const options = { ...BY_RULE, ...(game.release.generation >= 14 ? AS_COMPUTED : { movement }) };
  await awaitWrite(embedded(scene, "Token", options).update(updates), () => areMovesWritten(rules, step));
}

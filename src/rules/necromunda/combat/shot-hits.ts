// What a shot does to a fighter whom it has hit, up to the wound roll.
import { baseOf, originOf as middleOf, type Point, type Task } from "../../core";
import { pinTask } from "../fighters/conditions";
import type { Fighter, NecromundaTable } from "../game";
import { originOf } from "../targets";
import { isPoison } from "./hit";
import { knockBack, knockbackRoll, woundWith } from "./knockback";
import { isLongRange, type Shot } from "./shot";
import { coverOf } from "./sight";
import { forceOf } from "./weapons";

export const hitsAll = ({ profile }: Shot): boolean => profile.traits.template || profile.blast > 0;

/** Such a shot only has to hit. Gas and Toxin need no Strength. */
export function isHarmless(who: Fighter, { profile }: Pick<Shot, "profile">): boolean {
  return forceOf(who, profile).strength < 1 && !isPoison(profile.traits);
}

/** Against a template or a marker, cover helps the save. */
function coverSave(table: NecromundaTable, who: Fighter, target: Fighter, shot: Shot): number {
  if (shot.marker) return coverOf(table, middleOf(shot.marker), target, "map");
  return shot.profile.traits.template ? coverOf(table, originOf(table, who, shot.origin), target, shot.cover) : 0;
}

/** Where its hits come from, if not from the shooter. */
export function sourceOf(table: NecromundaTable, { marker, origin = "" }: Shot): Point | undefined {
  const source = marker ?? baseOf(table, { id: origin });
  return source && { x: source.x, y: source.y };
}

interface Landing {
  count: number;
  shock?: boolean;
  /** The hit roll was enough for Knockback. Under a template or a marker, each fighter rolls for that instead. */
  knocked?: boolean;
}

export function hitsOn(table: NecromundaTable, who: Fighter, target: Fighter, shot: Shot, landing: Landing): Task[] {
  if (isHarmless(who, shot)) return [];
  const { count, shock, knocked } = landing;
  const force = forceOf(who, shot.profile);
  const traits = { ...force.traits, melta: force.traits.melta && !isLongRange(table, who, target, shot) };
  const [cover, source] = [coverSave(table, who, target, shot), sourceOf(table, shot)];
  const hits = {
    ...force,
    traits,
    cover,
    blast: hitsAll(shot),
    from: who.id,
    source,
    count,
    shocks: shock ? count : 0,
  };
  const knock = { who: target.id, hits, cornered: !!shot.cornered };
  const pinning = traits.gas || shot.inMelee ? [] : [pinTask({ who: target.id })];
  if (traits.knockback && hitsAll(shot)) return [...pinning, knockbackRoll(knock)];
  return [...pinning, knocked ? knockBack(knock) : woundWith(target, hits)];
}

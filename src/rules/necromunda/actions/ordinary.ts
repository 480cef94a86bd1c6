import { group, mention, refuse, text, whole } from "../../core";
import { spend, wrapUp, type Cost } from "../activation/start";
import { proceed, type Task } from "../agenda";
import { area } from "../combat/area";
import { disengage, engage } from "../fighters/conditions";
import { action, forbid, idsOf, tell, word, type Fighter, type Table } from "../game";
import { armName, blows, charge as rush } from "../combat/melee";
import { bolt } from "../powers/pushes";
import { choice } from "../items";
import { ammoCheck, shoot as fire, sighting } from "../combat/shooting";
import { checkRange, isWithin } from "../fighters/sides";
import { armsOf, onTable, statOf } from "../stats";

/** A fighter's ordinary actions, with their type and the statuses that allow them. */
const ANY = ["active", "engaged", "pinned", "seriouslyInjured"] as const;
export const DEEDS = {
  move: ["simple", ["active"]],
  shoot: ["basic", ["active"]],
  fight: ["basic", ["active", "engaged"]],
  charge: ["double", ["active"]],
  concentrate: ["basic", ["active", "engaged"]],
  standUp: ["basic", ["pinned"]],
  reload: ["simple", ["active", "pinned"]],
  retreat: ["basic", ["engaged"]],
  crawl: ["double", ["pinned", "seriouslyInjured"]],
  flee: ["double", ANY],
  other: ["simple", ANY],
} as const satisfies Record<string, [Cost["type"], Cost["from"]]>;
export type Deed = keyof typeof DEEDS;

function pay(table: Table, who: Fighter, id: Deed): void {
  const [type, from] = DEEDS[id];
  table.title = word(`deed.${id}`);
  spend(table, who, { id, name: table.title, type, from, whileBroken: id === "flee" });
}

const finish = (table: Table, who: Fighter, ...tasks: Task[]) => proceed(table, [...tasks, wrapUp({ who: who.id })]);

export const PLAIN_DEEDS = ["move", "concentrate", "standUp", "retreat", "crawl", "flee", "other"] as const;

export const act = action(
  group({ deed: choice("deed", PLAIN_DEEDS) }),
  (table, who, { deed }) => {
    const { state } = who;
    if (deed === "concentrate" && !state.mastery) refuse("necromunda.no.psyker");
    pay(table, who, deed);
    if (deed === "retreat" || deed === "flee") disengage(table, who);
    if (deed === "flee") return finish(table, who, bolt({ who: who.id }));
    if (deed === "concentrate") state.concentrating = true;
    if (deed === "standUp") state.status = "active";
    const inches = statOf(state, "movement") / (deed === "move" ? 1 : 2);
    tell(table, deed === "move" || deed === "crawl" ? "moves" : deed, who, { inches });
    return finish(table, who);
  },
  { unnoticed: true },
);

function armOf(who: Fighter, id: string, melee: boolean) {
  const arm = armsOf(who).find((each) => each.id === id && each.profile.traits.melee === melee);
  return arm ?? refuse(melee ? "necromunda.no.closeWeapon" : "necromunda.no.gun");
}

function targetOf(table: Table, who: Fighter, id: string): Fighter {
  const target = id ? table.figure(id) : refuse("necromunda.no.target", { power: table.title ?? "" });
  if (target === who) refuse("necromunda.no.notSelf", { who: mention(who), power: table.title ?? "" });
  if (!onTable(target.state)) forbid(table, "targetOut", target);
  return target;
}

export const shoot = action(group({ weapon: text(), ...sighting }), (table, who, given) => {
  const { name, profile } = armOf(who, given.weapon, false);
  const { template, reckless } = profile.traits;
  if (who.findItem("weapon", given.weapon)?.state.outOfAmmo) forbid(table, "ammo", who, { weapon: name });
  pay(table, who, "shoot");
  const named = given.targets.length || template || reckless ? [...new Set(given.targets)] : [""];
  const targets = named.map((id) => targetOf(table, who, id));
  table.title = word("title.shoot", { weapon: name });
  const shot = fire({ ...given, targets: idsOf(targets), who: who.id, profile });
  if (template || reckless) {
    return finish(
      table,
      who,
      area(table, who, name, { centre: who, radius: template ? 0 : profile.long, named }, shot),
    );
  }
  if (targets.length > 1 && !profile.rapidFire) refuse("necromunda.no.tooManyTargets", { power: name, count: 1 });
  targets.forEach((target, at) => checkRange(table, at ? (targets[0] ?? who) : who, target, at ? 3 : profile.long));
  return finish(table, who, shot);
});

export const fight = action(
  group({ weapon: text(), target: text(), hitModifier: whole(-10, 10) }),
  (table, who, given) => {
    const arm = armOf(who, given.weapon, true);
    pay(table, who, "fight");
    const target = targetOf(table, who, given.target);
    table.title = word("title.fight", { weapon: armName(arm) });
    // A Versatile weapon strikes from beyond base contact, where the target can't strike back.
    const atReach =
      arm.profile.traits.versatile && who.state.status !== "engaged" && isWithin(table, who, target, 0) !== true;
    if (atReach) checkRange(table, who, target, arm.profile.long);
    else engage(who, target);
    return finish(table, who, blows({ who: who.id, target: target.id, weapon: arm.id, modifier: given.hitModifier }));
  },
);

export const charge = action(group({ target: text() }), (table, who, given) => {
  pay(table, who, "charge");
  return finish(table, who, rush({ who: who.id, target: targetOf(table, who, given.target).id }));
});

export const reload = action(
  group({ weapon: text() }),
  (table, who, { weapon }) => {
    const { name, state } = who.item("weapon", weapon);
    if (!state.outOfAmmo || !state.profile.ammo) refuse("necromunda.no.loaded", { weapon: name });
    if (state.jammed) forbid(table, "jammed", who, { weapon: name });
    pay(table, who, "reload");
    return finish(table, who, ammoCheck({ who: who.id, weapon, reload: true }));
  },
  { unnoticed: true },
);

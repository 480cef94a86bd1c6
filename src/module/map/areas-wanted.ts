// Which areas belong on which scenes, and who may see each. Nothing here depends on the scene that this tab views.
import {
  circleOn,
  copyOf,
  getOrCreate,
  idFrom,
  markerOn,
  originOf,
  seesPastWalls,
  withoutChange,
} from "../../rules/core";
import type { Area, RuleSet, StateTest, Zone } from "../../rules/core";
import type { Card } from "../world/card";
import { timeIn } from "../world/clock";
import { encountersOf, recordOf, roundReached, scenesOf } from "../world/encounters";
import { figuresWhere } from "../world/figure-index";
import { stateOf } from "../world/figures";
import { actorOf, isHidden, rowsOf } from "../world/identity";
import { isLoaded } from "../world/loading";
import { allRules, rulesNamed } from "../world/registry";
import { mapOf } from "../world/scene-map";
import { viewpointsOf } from "../world/vision";
import { wallsOf } from "../world/walls";
import { areaCardOf, recentCards, type AreaCard } from "./areas-cards";

/** What is stored about an area once it has been drawn. */
export interface Entry {
  scene: string;
  /** Its document's. */
  id: string;
  /** The card that made it, or "". */
  card: string;
  /** Whether that card kept it from the players. It outlasts the card. */
  isPrivate: boolean;
  /** A lasting zone's name in all scenes. */
  zone?: string;
  /** For a scene's last area, the round that it was placed in. */
  round?: string;
}

export interface Wanted {
  entry: Entry;
  area: Area;
  name: string;
  isSecret: boolean;
}

/** It would give away a figure that is hidden, or a place that walls hide from some player. A player's own always shows. */
function givesAway(area: Area, figures: readonly string[]): boolean {
  const [scene, actors] = [game.scenes.get(area.scene), figures.map(actorOf)];
  if (!scene || actors.some((actor) => !actor || isHidden(actor, scene))) return true;
  if (actors.some((actor) => actor?.hasPlayerOwner)) return false;
  const isBlind = (user: User) =>
    viewpointsOf(scene, user)?.every((from) => !seesPastWalls(wallsOf(scene), from, originOf(area)));
  return game.users.players.some(isBlind);
}

const isWhispered = (card: string): boolean | undefined =>
  game.messages.has(card) ? Boolean(game.messages.get(card)?.whisper.length) : undefined;

/** The round of the card's encounter, or of one that has since begun on its scene. With none, the time. */
function roundOf({ rules, encounter, scene }: Card): string {
  const isHere = (combat: Combat) => roundReached(combat) > 0 && scenesOf(combat).some(({ id }) => id === scene);
  const combat = game.combats.get(encounter) ?? encountersOf({ id: rules }).find(isHere);
  return combat ? [combat.id, roundReached(combat), recordOf(combat).restarts ?? 0].join("/") : String(timeIn());
}

const orderOf = ({ history }: Card): number => history.at(-1)?.order ?? 0;

/** Its encounter is gone, or a later card has ended the phase or the game, which needs no encounter. */
function isOver(card: Card): boolean {
  const ends = ({ card: later }: AreaCard) =>
    later.rules === card.rules &&
    later.scene === card.scene &&
    orderOf(later) > orderOf(card) &&
    // The tab that played such a card has loaded its rules.
    isLoaded({ id: later.rules }) &&
    rulesNamed(later.rules)?.actions[later.action]?.settles;
  return (card.encounter !== "" && !game.combats.has(card.encounter)) || recentCards().some(ends);
}

/** Each scene's last area: the newest of the `unshown`, or else the one that is stored. */
export function lastAreas(stored: readonly Entry[], unshown: readonly AreaCard[]): Wanted[] {
  const latest = new Map<string, Pick<Entry, "card" | "round">>();
  for (const entry of stored) if (entry.round !== undefined) latest.set(entry.scene, entry);
  for (const { card, placed } of unshown) latest.set(placed?.area.scene ?? "", { card: card.id, round: roundOf(card) });
  return [...latest].flatMap(([scene, { card: id, round }]) => {
    const { card, placed } = areaCardOf(id) ?? {};
    if (!card || placed?.area.scene !== scene || !actorOf(placed.figure)) return [];
    if (round !== roundOf(card) || isOver(card)) return [];
    const { key, area, name, figure } = placed;
    const isPrivate = Boolean(isWhispered(id) || card.hidden?.includes(figure));
    const entry = { scene, id: idFrom(key), card: id, isPrivate, round };
    return { entry, area, name, isSecret: isPrivate || givesAway(area, [figure]) };
  });
}

/** The recent card without which the figure would not have the zone. */
function cardBehind(rules: RuleSet, actor: Actor, zone: Zone): string {
  let state = copyOf(rules.figure, stateOf(actor));
  for (const { card } of recentCards().reverse()) {
    const changes = card.history.flatMap(({ figures }) => figures.filter(({ id }) => id === actor.uuid));
    state = changes.reduceRight((before, change) => withoutChange(rules, before, change), state);
    if (!rules.zones?.(state).some(({ id }) => id === zone.id)) return card.id;
  }
  return "";
}

/** A carried zone is drawn where its bearer is in play, and not round every token that was left behind on some scene. */
function placesOf(rules: RuleSet, zone: Zone, bearer: string, known: readonly string[]): [string, Area][] {
  if ("area" in zone) return [["", zone.area]];
  const fighting = rowsOf(bearer).map(({ token }) => token?.parent);
  const scenes = [
    actorOf(bearer)?.token?.parent,
    game.scenes.active,
    ...fighting,
    ...known.map((id) => game.scenes.get(id)),
  ];
  return [...new Set(scenes)].flatMap((scene) => {
    const map = scene && mapOf(rules, scene);
    const outline = zone.isMarker ? markerOn : circleOn;
    return map ? map.basesOf(bearer).map((base): [string, Area] => [base.token, outline(map, base, zone.radius)]) : [];
  });
}

function zoneAreas(rules: RuleSet, actor: Actor, zone: Zone, stored: readonly Entry[]): Wanted[] {
  const key = `${actor.uuid} ${zone.id}`;
  const entries = stored.filter((entry) => entry.zone === key);
  const card = entries[0]?.card ?? cardBehind(rules, actor, zone);
  const isPrivate = isWhispered(card) ?? entries[0]?.isPrivate ?? false;
  const bearer = ("around" in zone && zone.around) || actor.uuid;
  const scenes = [areaCardOf(card)?.card.scene ?? "", ...entries.map(({ scene }) => scene)];
  return placesOf(rules, zone, bearer, scenes).map(([token, area]) => ({
    entry: { scene: area.scene, id: idFrom(`${key} ${token}`), card, isPrivate, zone: key },
    ...{ area, name: zone.name, isSecret: isPrivate || givesAway(area, [actor.uuid, bearer]) },
  }));
}

const zoneTests = new Map<RuleSet, StateTest>();

export function lastingZones(stored: readonly Entry[]): Wanted[] {
  return allRules().flatMap((rules) => {
    const { zones } = rules;
    if (!zones) return [];
    const test = getOrCreate(zoneTests, rules, () => (state) => zones(state).length > 0);
    const actors = figuresWhere(rules, test).flatMap((id) => actorOf(id) ?? []);
    return actors.flatMap((actor) => zones(stateOf(actor)).flatMap((zone) => zoneAreas(rules, actor, zone, stored)));
  });
}

import { anyRuleSet, Table, type Game, type RuleSet, type World } from "../../rules/core";
import type { Card } from "./card";
import { catalogOf } from "./catalog";
import { timeIn } from "./clock";
import { encounterData, encounterOf, membersOf, scenesOf } from "./encounters";
import { allFigures, figuresWhere } from "./figure-index";
import { actorsOn, figureData, idsOf, sidebarFigures } from "./figures";
import { actorOf, currentScene, rowsOf, tokensOf } from "./identity";
import { openCards } from "./message-index";
import { rulesFor } from "./registry";
import { mapOf, pickedTokens } from "./scene-map";
import { houseRules } from "./settings";

/** Where an action happens, as ids. Each may be empty. */
export interface Place {
  actor: string;
  scene: string;
  encounter: string;
  /** The tokens to measure from, for figures that have several. */
  tokens?: readonly string[];
}

/** Where a figure stands: on the scene in view if it is there, else where it fights, else where the players are. */
function sceneFor(actor: Actor | undefined, combat: Combat | undefined): Scene | undefined {
  const here = currentScene();
  if (!actor) {
    const scenes = combat ? scenesOf(combat) : [];
    return scenes.find((scene) => scene === here) ?? scenes[0] ?? here;
  }
  const fighting = rowsOf(actor.uuid).flatMap(({ parent, token }) => (parent === combat && token) || []);
  return [...tokensOf(actor, here), ...fighting, ...tokensOf(actor, game.scenes.active)][0]?.parent ?? here;
}

export function placeOf(rules: { id: string }, actor = "", combat = encounterOf(rules, actor)): Place {
  const scene = sceneFor(actorOf(actor), combat);
  return { actor, scene: scene?.id ?? "", encounter: combat?.id ?? "", tokens: pickedTokens() };
}

/** Foundry's documents as a rule reads them. */
export function worldAt(rules: RuleSet, place: Place): World {
  const scene = game.scenes.get(place.scene);
  const combat = game.combats.get(place.encounter);
  const present = () => {
    if (combat) return membersOf(rules, combat);
    // On a map, those who aren't on it take no part.
    const onMap = actorsOn(scene);
    const actor = actorOf(place.actor);
    return idsOf(rules, actor && tokensOf(actor, scene).length ? onMap : [...sidebarFigures(rules), ...onMap]);
  };
  let inPlay: string[] | undefined;
  let open: Card[] | undefined;
  return {
    figure(id) {
      const actor = actorOf(id);
      return actor && rulesFor(actor) === rules ? figureData(rules, actor, scene) : undefined;
    },
    inPlay: () => (inPlay ??= present()),
    all: () => allFigures(rules),
    allWhere: (test, also) => figuresWhere(rules, test, also),
    map: mapOf(rules, scene, place.tokens),
    encounter: combat ? encounterData(combat) : null,
    settings: houseRules(rules),
    time: timeIn(combat),
    catalog: catalogOf(rules),
    openCards: () => (open ??= openCards(rules)),
  };
}

/** A table to read from. Nothing done to it is stored. */
export function tableAt<G extends Game>(rules: RuleSet<G>, place = placeOf(rules), read = worldAt): Table<G> {
  return new Table(rules, read(anyRuleSet(rules), place), { isGM: game.user.isGM });
}

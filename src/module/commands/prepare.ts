import {
  actionOf,
  offerOf,
  play,
  refuse,
  startRound,
  Table,
  undo,
  type OpenWait,
  type Rolling,
  type RuleSet,
} from "../../rules/core";
import type { Card } from "../world/card";
import { roundId, type Command } from "../world/command";
import { encounterOf, encounterRules, isMember } from "../world/encounters";
import { checkFormats } from "../world/format";
import { actorOf, nameOf } from "../world/identity";
import { worldAt, type Place } from "../world/read";
import { rulesNamed } from "../world/registry";
import { controls } from "../world/rights";

function checkRights(rules: RuleSet, user: User, { move, overrule }: Command, card: Card | null): void {
  if (user.isGM) return;
  if (overrule || move.kind === "undo" || move.kind === "skip") refuse("refusal.gmOnly");
  if (move.kind === "start" && actionOf(rules, move.action).by === "gm") refuse("refusal.gmOnly");
  const [figure, actionOrStage] =
    move.kind === "start"
      ? [move.actor, move.action]
      : [offerOf(card?.wait ?? null, move.offer).who, card?.wait?.stage];
  const actor = actorOf(figure);
  if (!actor) refuse(move.kind === "start" ? "refusal.noFigure" : "refusal.gmOnly");
  if (!controls(user, figure, actionOrStage ?? ""))
    refuse("refusal.notYours", { who: { who: figure, name: nameOf(actor) } });
}

/** A figure acts in an encounter that it is in, whatever its sender claims. */
function placeFor(rules: RuleSet, command: Command, card: Card | null): Place {
  const { actor, scene, encounter, tokens } = card ?? command;
  const named = game.combats.get(encounter);
  const isValid = named && encounterRules(named) === rules && (card || !actor || isMember(actor, named));
  const own = isValid ? named : actor && encounterOf(rules, actor, game.scenes.get(scene));
  return { actor, scene, tokens, encounter: (own && own.id) || "" };
}

export interface PreparedCommand {
  table: Table;
  rolling: Rolling<OpenWait | null>;
  /** The round that this step starts. */
  round?: number;
}

function* undoing(table: Table, card: Card | null): Rolling<null> {
  if (card?.status !== "waiting" && card?.status !== "done") refuse("refusal.nothingToUndo");
  undo(table, card.history);
  return null;
}

/** A command set up to be played. Its sender and the executor both come through here, and so agree. */
export function prepareCommand(command: Command, user: User, card: Card | null, read = worldAt): PreparedCommand {
  const { id, move, overrule, confirmed } = command;
  const rules = rulesNamed((card ?? command).rules) ?? refuse("refusal.noRules", { rules: command.rules });
  if (move.kind !== "start" && !card) refuse("refusal.noCard");
  checkRights(rules, user, command, card);
  checkFormats(command.actor, command.encounter);
  const world = read(rules, placeFor(rules, command, card));
  const table = new Table(rules, world, { id, isGM: user.isGM, overrule, confirmed });
  if (move.kind !== "start" || move.action !== "newRound") {
    return { table, rolling: move.kind === "undo" ? undoing(table, card) : play(table, card?.wait ?? null, move) };
  }
  const { encounter } = world;
  if (!encounter || id !== roundId(encounter.id, encounter.round + 1)) refuse("refusal.roundPlayed");
  return { table, rolling: startRound(table), round: encounter.round + 1 };
}

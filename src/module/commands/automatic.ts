import { idFrom, Refusal, type FigureBase } from "../../rules/core";
import { roundId, type Command } from "../world/command";
import { encounterOf, encounterRules, roundReached } from "../world/encounters";
import { everyActor, stateOf } from "../world/figures";
import { actorOf } from "../world/identity";
import { cardsWithStatus, wasStarted } from "../world/message-index";
import { allRules, rulesFor } from "../world/registry";
import { trackerWrite } from "../world/tracker";
import { followUp, post, startLifecycle } from "./send";

/** Something for the executor to do. One that keeps failing is given up by its key. */
export interface Job {
  key: string;
  run(): Promise<unknown>;
  giveUp?(): Promise<unknown>;
}

/** Each command is posted once from a tab, so that one that is refused can't loop. */
const posted = new Set<string>();

function posting(id: string, command: () => Command): Job[] {
  const run = async () => {
    await post(command()).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
    posted.add(id);
  };
  return posted.has(id) || wasStarted(id) ? [] : [{ key: id, run }];
}

/** Lets a command be posted again: its message was deleted, or the world changed after its dice were rolled. */
export const postAgain = (id: string): boolean => posted.delete(id);

function stateOfFigure(figure: string): FigureBase | undefined {
  const actor = actorOf(figure);
  return actor && stateOf(actor);
}

/** Passes for those who were marked Defeated while a card was waiting for them. */
function defeatedPasses(): Job[] {
  return cardsWithStatus("waiting").flatMap((card) => {
    const offer = card.wait?.offers.find(({ who }) => stateOfFigure(who)?.defeated);
    const command = offer && followUp(card, { kind: "pass", offer: offer.id });
    return command ? posting(command.id, () => command) : [];
  });
}

function secretRolls(): Job[] {
  return cardsWithStatus("waiting").flatMap((card) => {
    const offer = card.wait?.offers.find(({ auto }) => auto);
    const command = offer && followUp(card, { kind: "answer", offer: offer.id, input: {} });
    return command ? posting(command.id, () => command) : [];
  });
}

function newRounds(): Job[] {
  return game.combats.contents.flatMap((combat) => {
    const rules = encounterRules(combat);
    if (!rules || combat.round <= roundReached(combat)) return [];
    const id = roundId(combat.id, roundReached(combat) + 1);
    return posting(id, () => startLifecycle(rules, "newRound", { id, encounter: combat.id, mode: "public" }));
  });
}

/** All who are due share one card for each encounter, so that a jump of the clock asks once. */
function catchUps(): Job[] {
  const time = game.time.worldTime;
  const actors = everyActor();
  return allRules().flatMap((rules) => {
    const byEncounter = new Map<string, { figures: string[]; why: string }>();
    for (const actor of rules.catchUps ? actors : []) {
      const due = rulesFor(actor) === rules && rules.catchUps?.due(stateOf(actor), time, stateOfFigure);
      if (!due) continue;
      const encounter = encounterOf(rules, actor.uuid)?.id ?? "";
      const { figures = [], why = "" } = byEncounter.get(encounter) ?? {};
      byEncounter.set(encounter, { figures: [...figures, actor.uuid], why: `${why} ${actor.uuid} ${due}` });
    }
    return [...byEncounter].flatMap(([encounter, { figures, why }]) => {
      const id = `due:${time}:${idFrom(why)}`;
      return posting(id, () => startLifecycle(rules, "catchUp", { id, encounter, mode: "public" }, { figures }));
    });
  });
}

function trackers(): Job[] {
  return game.combats.contents.flatMap((combat) => {
    const run = trackerWrite(combat);
    return run ? [{ key: `tracker:${combat.id}`, run }] : [];
  });
}

/** These jobs are found from the state of the world, not from hooks, so that none is missed while no GM is online. */
export function* automaticJobs(): Generator<Job> {
  for (const find of [secretRolls, defeatedPasses, newRounds, catchUps, trackers]) yield* find();
}

import {
  copyOf,
  couldFallDue,
  endsWithRound,
  getOrCreate,
  idFrom,
  offersToClose,
  Refusal,
  Table,
} from "../../rules/core";
import type { FigureBase, RuleSet, StateTest } from "../../rules/core";
import { latestUndo } from "../world/card-order";
import { timeIn } from "../world/clock";
import type { Command } from "../world/command";
import { encounterOf, encounterRules, roundReached } from "../world/encounters";
import { figuresWhere } from "../world/figure-index";
import { stateOf } from "../world/figures";
import { actorOf } from "../world/identity";
import { loadRules } from "../world/loading";
import { cardsWithStatus, wasStarted } from "../world/message-index";
import { worldAt } from "../world/read";
import { allRules, rulesNamed } from "../world/registry";
import { houseRules } from "../world/settings";
import { roundCardsOf, trackerWrite } from "../world/tracker";
import { clockWork } from "./follow-clock";
import { followUp, settling, startLifecycle } from "./new-command";
import { commandDeletions } from "./played-commands";
import { post } from "./post";
import { nextRoundId } from "./prepare";

/** Something for the executor to do. One that keeps failing is given up by its key. */
export interface Job {
  key: string;
  run(): Promise<unknown>;
  giveUp?(): Promise<unknown>;
}

/** Each command is posted once from a tab, so that one that is refused can't loop. */
const posted = new Set<string>();

function posting(id: string, command: () => Command | Promise<Command>): Job[] {
  const run = async () => {
    await post(await command()).catch((error: unknown) => {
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

const postingAll = (commands: readonly Command[]): Job[] =>
  commands.flatMap((command) => posting(command.id, () => command));

/** Closes the offers that have lost their grounds, and settles the cards of an encounter that is gone. */
function lapses(): Job[] {
  return postingAll(
    cardsWithStatus("waiting").flatMap((card) => {
      const rules = rulesNamed(card.rules);
      if (!rules || !card.wait) return [];
      if (card.encounter && !game.combats.has(card.encounter) && endsWithRound(rules, card))
        return settling(card, "end");
      const table = new Table(rules, worldAt(rules, card), { card: card.id });
      const offers = offersToClose(table, card.wait).map(({ id }) => id);
      return offers.length ? { ...followUp(card, { kind: "lapse", offers }), overrule: true } : [];
    }),
  );
}

function clock(): Job[] {
  const work = clockWork();
  return work ? [...postingAll(work.commands), { key: `clock:${game.time.worldTime}`, run: work.accept }] : [];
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
    const [id, encounter] = [nextRoundId(combat), combat.id];
    const open = roundCardsOf(combat);
    if (open.length) return postingAll(open.map((card) => settling(card, "round")));
    return posting(id, () => startLifecycle(rules, "newRound", { id, encounter, mode: "public" }));
  });
}

const watchTests = new Map<RuleSet, StateTest>();

/** The few figures that can be due, of the thousands that a world may hold. */
function watchedFigures(rules: RuleSet): Actor[] {
  const test = getOrCreate(watchTests, rules, () => (state) => couldFallDue(rules, state));
  return figuresWhere(rules, test).flatMap((id) => actorOf(id) ?? []);
}

/** By figure, a name for its latest edit by hand. An edit that is made twice is then caught up twice. */
const latestEdits = new Map<string, string>();

export const noteEdit = ({ uuid }: Actor): void => void latestEdits.set(uuid, foundry.utils.randomID());

/** All who are due share one card for each encounter, so that a jump of the clock asks once. */
function catchUps(): Job[] {
  const now = timeIn();
  return allRules().flatMap((rules) => {
    const byEncounter = new Map<string, { figures: string[]; why: string }>();
    let read: object | undefined;
    const settings = () => (read ??= copyOf(rules.settings, houseRules(rules)));
    for (const actor of watchedFigures(rules)) {
      const dueAt = (time: number) =>
        rules.due?.(stateOf(actor), time, stateOfFigure, () => actor.items.map(({ id }) => id ?? ""), settings);
      // No encounter is ahead of the date, so this spares looking up everyone's.
      if (!dueAt(now)) continue;
      const combat = encounterOf(rules, actor.uuid);
      const [due, encounter] = [dueAt(timeIn(combat)), combat?.id ?? ""];
      if (!due) continue;
      const edit = latestEdits.get(actor.uuid) ?? "";
      const { figures = [], why = "" } = byEncounter.get(encounter) ?? {};
      byEncounter.set(encounter, { figures: [...figures, actor.uuid], why: `${why} ${actor.uuid} ${due}${edit}` });
    }
    return [...byEncounter].flatMap(([encounter, { figures, why }]) => {
      const id = `due:${timeIn(game.combats.get(encounter))}:${idFrom(why + latestUndo())}`;
      return posting(id, async () => {
        await loadRules(rules);
        return startLifecycle(rules, "catchUp", { id, encounter, mode: "public" }, { figures });
      });
    });
  });
}

function trackers(): Job[] {
  return game.combats.contents.flatMap((combat) => {
    const run = trackerWrite(combat);
    return run ? [{ key: `tracker:${combat.id}`, run }] : [];
  });
}

const added: (() => Job[])[] = [];

/** For a higher layer. Its jobs come before all others, so they see each card's result before a round or the clock moves on. */
export const addAutomaticJobs = (find: () => Job[]): void => void added.push(find);

/** These jobs are found from the state of the world, not from hooks, so that none is missed while no GM is online. */
export function* automaticJobs(): Generator<Job> {
  for (const find of added) yield* find();
  // The clock comes next, since the cards that it overtakes are settled at the time before its move.
  for (const find of [clock, lapses, secretRolls, newRounds, catchUps, trackers, commandDeletions]) yield* find();
}

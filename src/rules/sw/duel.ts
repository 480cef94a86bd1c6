// Who is asked what in psychic combat, from the attack to the last round.
import type { Next, Offer, OldReply, Play } from "../core";
import { ask, flag, GM, group, mention, nothing, phrase, playing, refuse, text } from "../core";
import { shake } from "./concentration";
import { checkAlive, checkEffort, prepare } from "./effort";
import { action, adjustments, oldStage, type Adjustments, type SwFigure, type SwTable } from "./game";
import { completeTalent, isIncomplete, rollMissing } from "./generator";
import { fightRound, type Fighter } from "./round";
import { adjustmentOf, barOf, fuelOf, isDead, isPsychic, isRolled, isSuspended } from "./standing";
import { who } from "./telling";

interface Stance {
  id: string;
  strikes: boolean;
  toEnd: boolean;
  modifier: number;
  /** Its owner has agreed to spend the last point of fuel. */
  lastPoint: boolean;
  /** The GM has let it attack when it otherwise couldn't. */
  overruled: boolean;
}

export interface Duel {
  stances: [Stance, Stance];
  rounds: number;
  /** Those hit so far, whose concentration is tested at the end. */
  hit: string[];
}

const roundOf = ({ encounter }: SwTable): string => (encounter?.round ? `${encounter.id}/${encounter.round}` : "");
const hasAttacked = (table: SwTable, { state }: SwFigure) =>
  state.attackedIn !== "" && state.attackedIn === roundOf(table);

const canStrike = ({ time }: SwTable, figure: SwFigure): boolean =>
  isPsychic(figure, time) && !barOf(figure.state, time) && !isSuspended(figure.state);

export const canStrikeBack = (table: SwTable, figure: SwFigure): boolean =>
  canStrike(table, figure) && !hasAttacked(table, figure);

const defending = (id: string): Stance => ({
  id,
  strikes: false,
  toEnd: false,
  modifier: 0,
  lastPoint: false,
  overruled: false,
});

function commit(table: SwTable, figure: SwFigure, input: Adjustments & { toEnd: boolean }): Stance {
  if (hasAttacked(table, figure)) table.forbid("sw.refusal.oneAttack", who(figure));
  checkEffort(table, figure);
  figure.state.attackedIn = roundOf(table);
  return {
    id: figure.id,
    strikes: true,
    toEnd: input.toEnd,
    modifier: adjustmentOf(figure.state, table.time, input),
    lastPoint: fuelOf(figure.state) === 1,
    overruled: table.sender.overrule,
  };
}

/** The two as they stand now, unless one is dead or gone. */
function fightersOf(table: SwTable, { stances }: Duel) {
  const fighters = stances.flatMap((stance) => {
    const figure = table.find(stance.id);
    if (!figure || isDead(figure.state) || isIncomplete(figure) || !isRolled(figure.state, "wisdom")) return [];
    const able = stance.overruled ? fuelOf(figure.state) > 0 : canStrike(table, figure);
    return [{ ...stance, figure, strikes: stance.strikes && able }];
  });
  return fighters.length === 2 ? (fighters as [Fighter & Stance, Fighter & Stance]) : null;
}

function finish(table: SwTable, duel: Duel): Next {
  const figures = duel.stances.flatMap(({ id }) => table.find(id) ?? []);
  const living = figures.filter(({ state }) => !isDead(state));
  const [winner] = living;
  if (duel.rounds === 0) table.say("sw.card.noFight", undefined, { tone: "quiet" });
  else if (figures.length === 2 && !winner) table.verdict("sw.card.bothDie", undefined, { tone: "bad" });
  else if (winner && living.length < figures.length) table.say("sw.card.survives", who(winner), { tone: "good" });
  if (duel.rounds > 1) table.say("sw.card.took", { count: duel.rounds }, { tone: "quiet" });
  return shake(living.filter(({ id }) => duel.hit.includes(id)));
}

const lastPointOffer = ({ figure }: Fighter): Offer => ({
  who: figure.id,
  prompt: phrase("sw.offer.lastPoint", who(figure)),
  choices: [{ label: phrase("sw.offer.spendIt"), input: {} }],
  pass: phrase("sw.offer.onlyDefend"),
});

function* fight(table: SwTable, duel: Duel): Play {
  for (let pair = fightersOf(table, duel); pair?.some(({ strikes }) => strikes); pair = fightersOf(table, duel)) {
    const spent = pair.filter(({ figure, strikes, lastPoint }) => strikes && !lastPoint && fuelOf(figure.state) === 1);
    if (spent.length && duel.rounds && !pair[1].strikes && pair[1].toEnd) {
      table.say("sw.card.holds", who(pair[1].figure));
      break;
    }
    if (spent.length) return ask(lastPoint, duel, spent.map(lastPointOffer), `${duel.rounds}`);

    const toEnd = pair.every((fighter) => fighter.toEnd);
    if (toEnd || duel.rounds) table.heading("sw.card.round", { round: duel.rounds + 1 });
    const hit = (yield* fightRound(table, pair, duel.rounds++ === 0)).map(({ id }) => id);
    duel.hit = [...new Set([...duel.hit, ...hit])];
    if (!toEnd || pair[1].figure.state.master?.id === pair[0].id) break;
  }
  return finish(table, duel);
}

function decide(table: SwTable, duel: Duel, { who: id, rest }: OldReply, change: Partial<Stance>): Play | Next {
  for (const stance of duel.stances) if (stance.id === id) Object.assign(stance, change);
  return rest.length ? ask(lastPoint, duel, rest, `${duel.rounds}`) : fight(table, duel);
}

export const lastPoint = oldStage({
  id: "lastPoint",
  input: nothing,
  answer: (table, duel: Duel, reply): Play | Next => decide(table, duel, reply, { lastPoint: true }),
  pass: (table, duel, reply): Play | Next => decide(table, duel, reply, { strikes: false, toEnd: false }),
});

export const strikeBack = oldStage({
  id: "strikeBack",
  input: group({ toEnd: flag(), ...adjustments }),
  answer(table, duel: Duel, reply, input) {
    duel.stances[1] = commit(table, table.figure(reply.who), input);
    return fight(table, duel);
  },
  pass: (table, duel) => fight(table, duel),
});

/** One who can't strike back might be doing other things, so a run of attacks needs its owner's word too. */
export const endure = oldStage({
  id: "endure",
  input: nothing,
  answer: (table, duel: Duel, reply) => decide(table, duel, reply, { toEnd: true }),
  pass: (table, duel) => fight(table, duel),
});

function engage(table: SwTable, duel: Duel): Play | Next {
  const pair = fightersOf(table, duel);
  if (!pair) return finish(table, duel);
  const [{ toEnd }, { figure }] = pair;
  if (canStrikeBack(table, figure)) {
    const prompt = phrase(toEnd ? "sw.offer.duelToEnd" : "sw.offer.duel", who(figure));
    return ask(strikeBack, duel, [{ who: figure.id, prompt }]);
  }
  if (!toEnd) return fight(table, duel);
  const prompt = phrase("sw.offer.endure", who(figure));
  const choices = [{ label: phrase("sw.offer.letItRun"), input: {} }];
  return ask(endure, duel, [{ who: figure.id, prompt, choices, pass: phrase("sw.offer.oneRound") }]);
}

const byTheGM = [{ who: GM, prompt: phrase("sw.offer.sizeUp"), auto: true }];

/** A stage apart from `sizeUp`, whose dice are secret. */
export const sizedUp = oldStage({ id: "sizedUp", input: nothing, answer: engage, pass: engage });

function* rollDefender(table: SwTable, duel: Duel): Play {
  const figure = table.find(duel.stances[1].id);
  if (figure) {
    yield* completeTalent(table, figure);
    yield* rollMissing(table, figure, ["wisdom"]);
  }
  return ask(sizedUp, duel, byTheGM);
}

export const sizeUp = oldStage({
  id: "sizeUp",
  input: nothing,
  secret: true,
  answer: rollDefender,
  pass: rollDefender,
});

export const attack = action(
  group({ target: text(), toEnd: flag(), ...adjustments }),
  function* (table, attacker, input): Play {
    if (!input.target || input.target === attacker.id) refuse("sw.refusal.noTarget");
    const target = table.figure(input.target);
    checkAlive(target);
    const duel: Duel = { stances: [commit(table, attacker, input), defending(target.id)], rounds: 0, hit: [] };

    table.say("sw.card.attacks", { ...who(attacker), target: mention(target) });
    if (!(yield* prepare(table, attacker))) return;
    yield* rollMissing(table, attacker, ["wisdom"]);
    if (isIncomplete(target) || !isRolled(target.state, "wisdom")) return ask(sizeUp, duel, byTheGM);
    return yield* playing(engage(table, duel));
  },
);

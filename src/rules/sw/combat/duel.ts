// Who is asked what in psychic combat, from the attack to the last round.
import type { Ground, Offer, OpenWait, Rolling, TaskMaker, Tasks, Value } from "../../core";
import { copyOf, figureId, flag, group, list, nothing, number, text } from "../../core";
import { figureInPlay, GM, ground, mention, phrase } from "../../core";
import { adjustmentFields } from "../character/d20";
import { completeTalent, isMindUnrolled, rollMissing } from "../character/missing";
import { action, stage, task, type SwTable } from "../game";
import { who } from "../lines";
import { testConcentration } from "../powers/concentration";
import { canSpareEffort, prepareEffort } from "../powers/effort";
import { isDead } from "../stats";
import { attackAiming, attackTargets, defenderOf } from "../targets";
import { fightRound, type Duellist } from "./duel-round";
import { testMorale } from "./morale";
import {
  canAttackNow,
  declareAttack,
  defendingStance,
  duellistOf,
  stance,
  withdrawAttack,
  type Stance,
} from "./stances";

const duelFields = {
  attacker: stance,
  defender: stance,
  rounds: number(),
  /** Those hit so far, whose concentration is tested at the end. */
  hit: list(text()),
};
export const duelShape = group(duelFields);
type Duel = Value<typeof duelShape>;

const stanceOf = ({ attacker, defender }: Duel, id: string): Stance => (id === attacker.id ? attacker : defender);

/** Whether its next attack would take a last point of fuel that its owner hasn't agreed to spend. */
const needsConsent = (duel: Duel, { figure, mind, strikes }: Duellist): boolean =>
  strikes && mind.fuel === 1 && !stanceOf(duel, figure.id).lastPoint;

/** Both are still there, and the attack can still be made. */
function attackGrounds(table: SwTable, { attacker, defender }: Duel): Ground[] {
  const [first, second] = [duellistOf(table, attacker), table.find(defender.id)];
  return [
    ...(attacker.overruled ? [] : [figureInPlay(table, attacker.id)]),
    ground(first?.strikes === true && second !== undefined && !isDead(second.state), "sw.lapse.noAttack"),
  ];
}

function finish(table: SwTable, { attacker, defender, rounds, hit }: Duel): Tasks {
  const figures = [attacker, defender].flatMap(({ id }) => table.find(id) ?? []);
  const living = figures.filter(({ state }) => !isDead(state));
  const [winner] = living;
  if (rounds === 0) for (const each of [attacker, defender]) withdrawAttack(table, each);
  if (rounds === 0) table.say("sw.card.noFight", undefined, { tone: "quiet" });
  else if (figures.length === 2 && !winner) table.verdict("sw.card.bothDie", undefined, { tone: "bad" });
  else if (winner && living.length < figures.length) table.say("sw.card.survives", who(winner), { tone: "good" });
  if (rounds > 1) table.say("sw.card.took", { count: rounds }, { tone: "quiet" });
  table.report({ type: "duelEnded", figure: attacker.id, target: defender.id, rounds });
  return [...testMorale(table), ...testConcentration(...living.filter(({ id }) => hit.includes(id)))];
}

/** Plays one round and, if both agree, goes on to the end or to a last point of fuel. */
function* fight(table: SwTable, duel: Duel): Rolling<Tasks> {
  const [attacker, defender] = [duellistOf(table, duel.attacker), duellistOf(table, duel.defender)];
  if (!attacker || !defender || !(attacker.strikes || defender.strikes)) return finish(table, duel);
  if (needsConsent(duel, attacker) || needsConsent(duel, defender)) {
    const hasEndured = duel.rounds > 0 && !defender.strikes && duel.defender.toEnd;
    if (!hasEndured) return [lastPoint(duel)];
    table.say("sw.card.holds", who(defender.figure));
    return finish(table, duel);
  }

  const toEnd = duel.attacker.toEnd && duel.defender.toEnd;
  if (toEnd || duel.rounds) table.heading("sw.card.round", { round: duel.rounds + 1 });
  const hit = yield* fightRound(table, attacker, defender, duel.rounds === 0);
  const after = { ...duel, rounds: duel.rounds + 1, hit: [...new Set([...duel.hit, ...hit])].sort() };
  const goesOn = toEnd && defender.figure.state.master?.id !== attacker.figure.id;
  return goesOn ? [nextRound(after)] : finish(table, after);
}

/** A task of its own, so that odds follow equal fights only once. */
const nextRound: TaskMaker<Duel> = task("duelRound", duelFields, fight);

export const lastPoint = stage("lastPoint", {
  data: duelShape,
  input: nothing,
  lasts: "action",
  sideBySide: true,
  topic: ({ rounds }) => `${rounds}`,
  offers: (table, duel) =>
    [duel.attacker, duel.defender]
      .flatMap((each) => duellistOf(table, each) ?? [])
      .filter((duellist) => needsConsent(duel, duellist))
      .map(({ figure }) => ({
        who: figure.id,
        prompt: phrase("sw.offer.lastPoint", who(figure)),
        choices: [{ label: phrase("sw.offer.spendIt"), input: {} }],
        pass: phrase("sw.offer.onlyDefend"),
        standing: [{ name: "neverLastPoint" }],
      })),
  restsOn(table, duel, id) {
    const [own, foe] = [stanceOf(duel, id), id === duel.attacker.id ? duel.defender : duel.attacker];
    const duellist = duellistOf(table, own);
    return [
      ground(duellistOf(table, foe) !== null, "sw.lapse.noAttack"),
      ground(duellist !== null && needsConsent(duel, duellist), "sw.lapse.noLastPoint"),
    ];
  },
  answer(_, duel, id) {
    stanceOf(duel, id).lastPoint = true;
  },
  pass(_, duel, id) {
    Object.assign(stanceOf(duel, id), { strikes: false, toEnd: false });
  },
  // The fight goes on, or ends, by what is now true.
  lapse: () => [],
  otherwise: fight,
});

export const strikeBack = stage("strikeBack", {
  data: duelShape,
  input: group({ toEnd: flag(), ...adjustmentFields }),
  lasts: "action",
  offers(table, { attacker, defender }) {
    const key = attacker.toEnd ? "sw.offer.duelToEnd" : "sw.offer.duel";
    const figure = table.figure(defender.id);
    const always = canSpareEffort(table, figure) ? [{ name: "alwaysStrikeBack", input: {} }] : [];
    return [{ who: figure.id, prompt: phrase(key, who(figure)), standing: [...always, { name: "neverStrikeBack" }] }];
  },
  restsOn(table, duel, id) {
    const figure = table.figure(id);
    return [...attackGrounds(table, duel), ground(canAttackNow(table, figure), "sw.lapse.noStrikeBack", who(figure))];
  },
  answer: (table, duel, id, input) =>
    fight(table, { ...duel, defender: declareAttack(table, table.figure(id), input) }),
  lapse: begin,
  otherwise: fight,
});

/** One who can't strike back might be doing other things, so a run of attacks needs its owner's consent too. */
export const endure = stage("endure", {
  data: duelShape,
  input: nothing,
  lasts: "action",
  offers: (table, { defender }) => [
    {
      who: defender.id,
      prompt: phrase("sw.offer.endure", who(table.figure(defender.id))),
      choices: [{ label: phrase("sw.offer.letItRun"), input: {} }],
      pass: phrase("sw.offer.oneRound"),
      standing: [{ name: "alwaysEndure", input: {} }, { name: "neverEndure" }],
    },
  ],
  restsOn(table, duel, id) {
    const figure = table.figure(id);
    return [...attackGrounds(table, duel), ground(!canAttackNow(table, figure), "sw.lapse.canStrikeBack", who(figure))];
  },
  answer: (table, duel) => fight(table, { ...duel, defender: { ...duel.defender, toEnd: true } }),
  lapse: begin,
  otherwise: fight,
});

/** Asks the defender what it does, if it has a choice. */
function* begin(table: SwTable, duel: Duel): Rolling<Tasks> {
  const defender = duellistOf(table, duel.defender);
  if (!defender || !attackGrounds(table, duel).every(({ holds }) => holds)) return finish(table, duel);
  if (canAttackNow(table, defender.figure)) return [strikeBack(duel)];
  return duel.attacker.toEnd ? [endure(duel)] : yield* fight(table, duel);
}

function* rollDefender(table: SwTable, duel: Duel): Rolling<Tasks> {
  const figure = table.find(duel.defender.id);
  if (figure) {
    yield* completeTalent(table, figure);
    yield* rollMissing(table, figure, ["wisdom"]);
  }
  return [sizedUp(duel)];
}

/** The parts of a stage that the GM's tab answers by itself. */
const automatic = (work: (table: SwTable, duel: Duel) => Rolling<Tasks>) => ({
  data: duelShape,
  input: nothing,
  lasts: "action" as const,
  offers: (): Offer[] => [{ who: GM, prompt: phrase("sw.offer.sizeUp"), auto: true }],
  restsOn: attackGrounds,
  answer: work,
  pass: work,
  lapse: finish,
});

export const sizeUp = stage("sizeUp", { ...automatic(rollDefender), secret: true });
/** A stage of its own, so that the attack's dice aren't secret too. */
export const sizedUp = stage("sizedUp", automatic(begin));

/** The attacker's stance, if a card waits for its defender to strike back. */
export const challengeIn = ({ stage, memory }: OpenWait): Stance | undefined =>
  stage === strikeBack.id ? copyOf(duelShape, memory).attacker : undefined;

export const attack = action(
  group({ target: figureId(), toEnd: flag(), ...adjustmentFields }),
  function* (table, figure, input): Rolling<Tasks> {
    const target = defenderOf(table, figure, input.target);
    const duel = {
      attacker: declareAttack(table, figure, input),
      defender: defendingStance(target),
      rounds: 0,
      hit: [],
    };
    table.say("sw.card.attacks", { ...who(figure), target: mention(target) });
    if (!(yield* prepareEffort(table, figure))) return;
    yield* rollMissing(table, figure, ["wisdom"]);
    return isMindUnrolled(target) ? [sizeUp(duel)] : yield* begin(table, duel);
  },
  { targets: attackTargets, aiming: attackAiming, answers: ({ target }, wait) => challengeIn(wait)?.id === target },
);

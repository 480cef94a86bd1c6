import {
  actionStudy,
  eventsOfType,
  playNewRound,
  playOut,
  type Outcome,
  type Rolling,
  type Study,
  type Trial,
} from "../core";
import { depthNeeded } from "./builder/options";
import { ROUND } from "./charts";
import { due } from "./due";
import { endings } from "./endings";
import type { Character } from "./figure";
import type { Power, Torg, TorgFigure, TorgTable } from "./game";
import { policy } from "./policy";
import { hindranceOf } from "./powers/hindrances";
import { profileOf } from "./powers/profile";
import { isResisted } from "./powers/resistance";
import { wholeUse } from "./powers/whole-use";
import { depthOf, isDeepEnough, isOut } from "./stats";
import { isSelfOnly } from "./targets";

const MOST_ROUNDS = 30;
const VARIED = [
  "skills.psionicManipulation.adds",
  "skills.psionicResistance.adds",
  "attributes.perception",
  "attributes.toughness",
];

interface Contender {
  figure: TorgFigure;
  opponent: TorgFigure;
  power: Power | undefined;
}

const harmOf = ({ shock, wounds }: Character) => shock.value + wounds.value;

/** Sets the scene: the psychic starts as far under as the power needs. A sleeper's willpower is rolled with the try. */
function putUnder({ time }: TorgTable, { state }: TorgFigure, power: Power | undefined): void {
  const depth = power && depthNeeded(power.state.build);
  if (!depth || isDeepEnough(depthOf(state, time), depth)) return;
  state.under = { depth, from: time, tried: [], willpower: null, stirsAt: time, wakesAt: null };
}

const isAimed = ({ state }: TorgFigure, power: Power) =>
  isResisted(power.state) && !isSelfOnly(profileOf(state, power));

const useOf = (figure: TorgFigure, opponent: TorgFigure, power: Power) => ({
  power: power.id,
  targets: isAimed(figure, power) ? [opponent.id] : [],
});

/** What a figure does this round, if anything: it finishes concentrating, or uses its power. */
function nextAction({ time }: TorgTable, { figure, opponent, power }: Contender) {
  const { state } = figure;
  const { focus } = state;
  const next = focus && time >= focus.ends ? figure.findItem("power", focus.use.power) : power;
  if (!next || isOut(state) || (focus && time < focus.ends)) return null;
  if (hindranceOf({ ...state, focus: null }, next, time, true)) return null;
  if (focus) return { action: "finish" };
  return profileOf(state, next).problems.length ? null : { action: "use", input: useOf(figure, opponent, next) };
}

/** True if the power took hold of the opponent or, where nobody resists it, activated. */
function* takeTurn(table: TorgTable, contender: Contender): Rolling<boolean> {
  const { figure, opponent, power } = contender;
  const call = nextAction(table, contender);
  const events = call ? yield* playOut(table, { ...call, actor: figure.id }, policy) : [];
  const used = eventsOfType(events, "powerUsed").find(({ result }) => result === "worked");
  if (!power || used?.power !== power.name) return false;
  return !isAimed(figure, power) || eventsOfType(events, "powerTookHold").some((event) => event.figure === opponent.id);
}

/** Powers end, sleepers wake and outbreaks go on, as the clock has them do in play. */
function* catchUp(table: TorgTable): Rolling<void> {
  const isDue = (figure: TorgFigure) =>
    due(
      figure.state,
      table.time,
      null,
      () => figure.allItems.map(({ id }) => id),
      () => table.settings,
    );
  for (const figure of table.members()) {
    for (let why, before; (why = isDue(figure)) && why !== before; before = why) {
      yield* playOut(table, { action: "catchUp", actor: "", input: { figures: [figure.id] } }, policy);
    }
  }
}

/** Both act in every round, so both powers may take hold. An opponent with no power can't lose by being out. */
function* playRound(table: TorgTable, first: Contender, second: Contender): Rolling<Outcome | null> {
  yield* playNewRound(table, policy);
  yield* catchUp(table);
  const [won, lost] = [yield* takeTurn(table, first), yield* takeTurn(table, second)];
  if (won || lost) return won && lost ? "both" : won ? "first" : "second";
  const isSecondOut = !!second.power && isOut(second.figure.state);
  if (isOut(first.figure.state)) return isSecondOut ? "neither" : "second";
  return isSecondOut ? "first" : null;
}

function* contend(table: TorgTable, first: Contender, second: Contender, most: number): Rolling<Trial> {
  for (const { figure, power } of [first, second]) putUnder(table, figure, power);
  const before = harmOf(first.figure.state);
  let outcome: Outcome | null = null;
  let rounds = 0;
  // Shock may heal again before the end.
  let harmed = false;
  for (; !outcome && rounds < most; rounds++) {
    outcome = yield* playRound(table, first, second);
    harmed ||= harmOf(first.figure.state) > before;
  }
  return { outcome: outcome ?? "neither", rounds, harmed };
}

/** With the resisted power that is likeliest to activate. */
function duellist(figure: TorgFigure, opponent: TorgFigure): Contender {
  const difficultyOf = (power: Power) => profileOf(figure.state, power).difficulty;
  const aimed = figure.items("power").filter((power) => isAimed(figure, power));
  return { figure, opponent, power: aimed.toSorted((a, b) => difficultyOf(a) - difficultyOf(b))[0] };
}

export const studies: Study<Torg>[] = [
  {
    id: "duel",
    stats: VARIED,
    trial: (table, { first, second }) => contend(table, duellist(first, second), duellist(second, first), MOST_ROUNDS),
  },
  {
    id: "persist",
    power: "power",
    stats: VARIED,
    trial(table, { first, second, power: id }) {
      const power = first.item("power", id);
      const target = { figure: second, opponent: first, power: undefined };
      const most = MOST_ROUNDS + profileOf(first.state, power).rounds - 1;
      return contend(table, { figure: first, opponent: second, power }, target, most);
    },
  },
  actionStudy<Torg>({
    id: "once",
    power: "power",
    stats: VARIED,
    following: endings,
    start(table, { first, second, power: id }) {
      const power = first.item("power", id);
      const targets = isSelfOnly(profileOf(first.state, power)) ? [first.id] : [second.id];
      putUnder(table, first, power);
      return wholeUse({ power: id, targets }, first.id).work(table);
    },
    judge: (end, { first, second }) => ({
      outcome: [first, second].some(({ id }) => end.has(id, "affected")) ? "first" : "second",
      rounds: 1 + (end.finish.time - end.start.time) / ROUND,
      harmed: harmOf(end.after(first.id)) > harmOf(end.before(first.id)),
    }),
  }),
];

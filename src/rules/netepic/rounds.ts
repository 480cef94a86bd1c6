import {
  ask,
  flag,
  group,
  list,
  maybe,
  mention,
  nothing,
  phrase,
  refuse,
  text,
  type Next,
  type Offer,
  type OldStage,
} from "../core";
import {
  action,
  gmAction,
  oldStage,
  points,
  powerPoints,
  SIDES,
  type Field,
  type NetEpic,
  type Unit,
  type UnitState,
} from "./game";
import { openScore, scoreLoss } from "./battle/losses";
import { carriedBacklash } from "./powers/rolls";
import { freshTurn, isDestroyed, isPsyker, orkDice, spend } from "./stats";

function showScore(table: Field): void {
  if (!table.encounter) return;
  const facts = SIDES.map((side) => ({
    label: phrase(`netepic.side.${side}`),
    value: phrase("netepic.card.points", { count: openScore(table, side) }),
  }));
  table.show({ kind: "facts", facts });
}

function startTurn(table: Field, unit: Unit): void {
  freshTurn(unit);
  unit.state.backlash = carriedBacklash(unit.state, table.settings.backlash);
}

export function sayGathered(table: Field, ork: Unit): void {
  const words = { who: mention(ork), points: ork.state.powerPoints, count: orkDice(ork.state) };
  table.say("netepic.card.gathers", words, { only: ork.id });
}

const turnOf = ({ encounter }: Field) => `${encounter?.id}/${encounter?.round}`;
const askOrks = (turn: string, offers: readonly Offer[]): Next =>
  offers.length ? ask(gather, turn, offers) : undefined;

export const gather: OldStage<NetEpic, string, { powerPoints: number }> = oldStage({
  id: "gather",
  input: group({ powerPoints }),
  answer(table, turn: string, reply, input) {
    const ork = table.figure(reply.who);
    const who = mention(ork);
    if (turn !== turnOf(table)) refuse("netepic.refusal.turnOver");
    if (ork.state.declared) table.forbid("netepic.refusal.locked", { who });
    ork.state.powerPoints = input.powerPoints;
    spend(ork, 0);
    sayGathered(table, ork);
    return askOrks(turn, reply.rest);
  },
  pass: (_, turn, reply) => askOrks(turn, reply.rest),
});

export const newRound = gmAction(
  nothing,
  (table) => {
    const units = table.members();
    table.title = phrase("netepic.card.turn", { turn: table.encounter?.round ?? 1 });
    table.say("netepic.card.newTurn");
    for (const unit of units) {
      scoreLoss(table, unit);
      startTurn(table, unit);
    }
    showScore(table);
    const orks = units.filter(({ state }) => state.race === "ork" && isPsyker(state) && !state.defeated);
    const pass = phrase("netepic.card.gatherLater");
    return askOrks(
      turnOf(table),
      orks.map((ork) => ({ who: ork.id, prompt: phrase("netepic.card.askPoints", { who: mention(ork) }), pass })),
    );
  },
  { audience: "everyone" },
);

/** A unit outside any encounter keeps its own turns. */
export const refresh = action(
  nothing,
  (table, unit) => {
    const who = mention(unit);
    if (table.encounter && table.world.inPlay().includes(unit.id)) table.forbid("netepic.refusal.inBattle", { who });
    startTurn(table, unit);
    table.say("netepic.card.refreshed", { who });
  },
  { unnoticed: true },
);

/** Units shot down on the tabletop lose their stands by hand, and score all the same. */
export const due = (state: UnitState): string | null =>
  isDestroyed(state) && !state.scored ? `destroyed${state.dice.filled}` : null;

export const catchUp = gmAction(
  group({ figures: list(text()) }),
  (table, { figures }) => {
    for (const unit of figures.flatMap((id) => table.find(id) ?? [])) scoreLoss(table, unit);
  },
  { audience: "everyone" },
);

export const setScore = gmAction(
  group({ blue: maybe(points), red: maybe(points) }),
  (table, input) => {
    const { score: tally } = (table.encounter ?? refuse("netepic.refusal.noBattle")).state;
    for (const side of SIDES) tally[side] = input[side] ?? tally[side];
    showScore(table);
  },
  { audience: "everyone" },
);

export const endBattle = gmAction(
  group({ restore: flag(true) }),
  (table, { restore }) => {
    const units = table.members();
    const tally = table.encounter?.state.score;
    if (table.encounter && tally) {
      for (const unit of units) scoreLoss(table, unit);
      table.encounter.state.unseen = [];
      const side = phrase(`netepic.side.${tally.blue > tally.red ? "blue" : "red"}`);
      table.verdict(`netepic.card.${tally.blue === tally.red ? "stalemate" : "victory"}`, { side });
      showScore(table);
      Object.assign(tally, { blue: 0, red: 0 });
    }
    for (const unit of units) {
      const { state } = unit;
      freshTurn(unit);
      if (restore) Object.assign(state, { stands: { ...state.stands, value: state.stands.max }, defeated: false });
      Object.assign(state, { backlash: 0, scored: isDestroyed(state) });
    }
    table.say(`netepic.card.${restore ? "restored" : "stoodDown"}`);
  },
  { audience: "everyone" },
);

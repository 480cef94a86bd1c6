// A slot's questions, and the order in which they come.
import type { Aiming, Ground, GroupShape, Rolling, Targets, Task, Tasks, Work } from "../../core";
import { ground, group, list, mention, phrase, tasksFrom, text } from "../../core";
import { stage, type Tft, type TftTable } from "../game";
import { countOutsideDamage } from "../harm/edits";
import { blastAiming, blastOf, unmeasuredBystanders } from "../map/area";
import { attackSecret, defenceSecret } from "../plans/seal";
import { X } from "../rolls/wills";
import { isInFight, participantOf, type Participant } from "../turn/participants";
import { abort, catchInArea, showAttack, showFizzle, wasteAttack } from "./attack";
import type { SlotStage, TurnId } from "./awaited";
import { attackers, awaited, hasSlotCard, isThisTurn, stillAwaited, turnIdOf, turnIdShape } from "./awaited";
import { fight, finishAttacks, usualDice } from "./battle";
import { raiseDefence, settleCardlessDefences, showDefence } from "./defence";

/** Plays the open slot on to its next question. Each reply comes back here, since any of them can change who is asked. */
export function* continueSlot(table: TftTable): Rolling<Task[]> {
  const turn = turnIdOf(table);
  if (awaited.declare(table).length) return [declare(turn)];
  if (awaited.aim(table).length) return [aim(turn)];
  settleCardlessDefences(table);
  if (awaited.defend(table).length) return [defend(turn)];
  if (awaited.battle(table).length) return [battle(turn)];
  yield* finishAttacks(table, attackers(table));
  return askForFizzles(table);
}

type SlotReply = (table: TftTable, participant: Participant) => Work;

interface SlotStageRules<Input> {
  input: GroupShape<Input>;
  answer(table: TftTable, participant: Participant, input: Input): Work;
  pass: SlotReply;
  targets?(table: TftTable, participant: Participant): Targets<Tft, Input>;
  aiming?(table: TftTable, participant: Participant): Aiming;
}

function groundsOf(table: TftTable, stage: SlotStage, turn: TurnId, id: string): Ground[] {
  const who = mention(table.figure(id));
  return [
    ground(isThisTurn(table, turn), "tft.lapse.turnOver"),
    ground(isInFight(table, id), "lapse.out", { who }),
    ground(stillAwaited(table, stage, turn, id) !== undefined, `tft.lapse.${stage}`, { who }),
  ];
}

function slotStage<Id extends SlotStage, Input>(id: Id, rules: SlotStageRules<Input>) {
  const { input, answer, pass, targets, aiming } = rules;
  /** The slot goes on without the answer, unless another card has taken it over. */
  const lapse = (table: TftTable, turn: TurnId): Work =>
    isThisTurn(table, turn) && !hasSlotCard(table) ? continueSlot(table) : [];

  function* reply(table: TftTable, turn: TurnId, who: string, rule: SlotReply): Rolling<Tasks> {
    countOutsideDamage(table);
    // That damage may have overtaken the question.
    const participant = stillAwaited(table, id, turn, who);
    if (!participant) return yield* tasksFrom(lapse(table, turn));
    const from = table.log.length;
    for (const { figure } of attackers(table)) table.expose(figure);
    yield* tasksFrom(rule(table, participant));
    table.conceal(from, { id: who });
    return yield* continueSlot(table);
  }

  const held = id === "defend" || id === "fizzle";
  return stage<Id, TurnId, Input>(id, {
    data: turnIdShape,
    input,
    // Showing a defence or a fizzled card is no action, and no choice.
    lasts: held ? "round" : "action",
    held,
    // One who is killed in a slot that they share still acts in it.
    asksDefeated: true,
    ownTurn: id !== "defend",
    offers: (table, { encounter }) =>
      awaited[id](table).map(({ figure }) => ({
        who: figure.id,
        prompt: phrase(`tft.ask.${id}`, { who: mention(figure) }),
        pass: phrase(`tft.pass.${id}`),
        about: encounter,
        // No answer that shows or withholds a card may stand, since it would give the plan away.
        ...(id === "battle" && { standing: [{ name: "usualDice" }] }),
      })),
    restsOn: (table, turn, who) => groundsOf(table, id, turn, who),
    answer: (table, turn, who, given) => reply(table, turn, who, (_, participant) => answer(table, participant, given)),
    pass: (table, turn, who) => reply(table, turn, who, pass),
    lapse,
    targets:
      targets &&
      ((table, _, who) => {
        const participant = participantOf(table, who);
        return participant ? targets(table, participant) : {};
      }),
    aiming:
      aiming &&
      ((table, _, who) => {
        const participant = participantOf(table, who);
        return participant ? [aiming(table, participant)] : [];
      }),
  });
}

/** Holding a card back would change the plan, so only the GM can go on without it. */
const ifCardIsLost =
  (withoutCard: SlotReply): SlotReply =>
  (table, participant) => {
    if (table.sender.isGM) return withoutCard(table, participant);
    table.say("tft.slot.lost", { who: mention(participant.figure) }, { tone: "warn" });
  };

export const declare = slotStage("declare", {
  input: group({ secret: attackSecret }),
  answer: (table, attacker, { secret }) => showAttack(table, attacker, secret),
  pass: abort,
});

export const aim = slotStage("aim", {
  input: group({ caught: list(text()) }),
  answer: (table, { seat }, { caught }) => catchInArea(table, seat, caught),
  pass: (table, { seat }) => catchInArea(table, seat, []),
  targets: (table, { seat }) => ({ caught: unmeasuredBystanders(table, blastOf(seat)) }),
  aiming: (table, { seat }) => ({ many: true, ...blastAiming(table, blastOf(seat)) }),
});

export const defend = slotStage("defend", {
  input: group({ secret: defenceSecret }),
  answer: (table, victim, { secret }) => showDefence(table, victim, secret),
  pass: ifCardIsLost((table, victim) => raiseDefence(table, victim, null)),
});

export const battle = slotStage("battle", {
  input: group({ x: X }),
  answer: (table, attacker, { x }) => fight(table, attacker, x),
  pass: (table, attacker) => fight(table, attacker, usualDice(table, attacker.figure.id)),
});

export const fizzle = slotStage("fizzle", {
  input: group({ secret: attackSecret }),
  answer: (table, psion, { secret }) => showFizzle(table, psion, secret),
  pass: ifCardIsLost((table, psion) => wasteAttack(table, psion, null)),
});

/** Asks for the cards of those whom damage has just made fizzle, if there are any. */
export const askForFizzles = (table: TftTable): Task[] =>
  awaited.fizzle(table).length ? [fizzle(turnIdOf(table))] : [];

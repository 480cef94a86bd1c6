// How a slot's questions are answered.
import { mention, signed } from "../../../rules/core";
import { scoresOf } from "../../../rules/tft/advice";
import type { TftTable } from "../../../rules/tft/game";
import { modeGuesses } from "../../../rules/tft/guess";
import { canMake } from "../../../rules/tft/slot/attack";
import { stillAwaited } from "../../../rules/tft/slot/awaited";
import { battleOf, usualDice } from "../../../rules/tft/slot/battle";
import { aimedAttack } from "../../../rules/tft/starts";
import { participantOf } from "../../../rules/tft/turn/participants";
import { followUp, send } from "../../commands";
import { confirm, notify, t } from "../../i18n";
import type { ActionPrompt, StagePrompt, StageView } from "../../windows";
import { currentViewer } from "../../world";
import type { TftScreens } from "../plans/drafts";
import { storedPlanFor } from "../plans/storage";
import { noDefenceColumn, noPoolColumn } from "../views/matrix-lines";
import { xPicker } from "../views/odds";

type CardStage = "declare" | "defend" | "fizzle";

/** Answers with the card that this browser holds, and no dialog. */
export const showCard = (stage: CardStage) => ({
  async supply({ table, memory, card, offer, isGM, act }: StageView<TftScreens, CardStage>) {
    const open = card?.wait?.offers.find(({ who }) => who === offer?.who);
    const psion = open && stillAwaited(table, stage, memory, open.who);
    // The offer has lapsed, and the refusal says why.
    if (!card || !psion) return {};
    const { figure, seat } = psion;
    const suit = stage === "defend" ? "defence" : "attack";
    const plan = storedPlanFor(seat, suit)?.plan;
    if (!plan) {
      if (!isGM) notify(t("tft.showCard.missing"));
      else if (await confirm("tft.actions.replan", t("tft.showCard.replace", { who: mention(figure) }))) {
        await act("replan", { figure: figure.id }, "");
      }
      return null;
    }
    if (stage !== "declare" || canMake(table, figure, plan.attack)) return { secret: plan[suit] };
    // Every browser receives a command, so the card must not be sent for the rules to turn down.
    notify(t("tft.showCard.cannotPay"), "info");
    await send(followUp(card, { kind: "pass", offer: open.id }));
    return null;
  },
});

const seatOf = (table: TftTable, who = "") => participantOf(table, who)?.seat;

const victimGuesses = ({ table, offer }: StageView<TftScreens, "aim" | "battle">, id: string) =>
  modeGuesses(table, id, seatOf(table, offer?.who)?.attackCard);

export const aim: StagePrompt<TftScreens, "aim"> = {
  submit: "tft.stages.aim",
  start: ({ caught }, who) => aimedAttack(who, caught),
  guess: {
    paths: victimGuesses,
    about: ({ table, offer, input }) => [
      ...(seatOf(table, offer?.who)?.victims.map(({ id }) => id) ?? []),
      ...input.caught,
    ],
  },
};

const battleIn = ({ table, offer }: StageView<TftScreens, "battle">) => battleOf(table, offer?.who ?? "");

export const battle: StagePrompt<TftScreens, "battle"> = {
  template: "tft/battle",
  initial: ({ known, figure }) => (figure ? { x: usualDice(known(), figure.id) } : {}),
  context: (view) => ({
    defenders: battleIn(view)
      .defenders.filter(({ victim }) => view.known().world.inPlay().includes(victim.id))
      .map(({ victim, defence, offset }) => {
        const { name } = defence ?? (victim.state.pool.value ? noDefenceColumn() : noPoolColumn());
        const data = { who: mention(victim), defence: name, offset: offset ? signed(offset) : "" };
        return t("tft.odds.against", data, currentViewer);
      }),
  }),
  guess: {
    paths: victimGuesses,
    about: (view) => battleIn(view).defenders.map(({ victim }) => victim.id),
  },
  picker({ table, offer, known }) {
    const scoresOn = (each: TftTable) => scoresOf(each, offer?.who ?? "");
    return scoresOn(known()).defenders.length ? xPicker(table, scoresOn) : null;
  },
};

export const overruleArea: ActionPrompt<TftScreens, "overruleArea"> = {
  template: "tft/overrule-area",
  submit: "tft.actions.overruleArea",
  uncompared: ["caught"],
  start: () => null,
  initial: ({ table, input }) => ({ caught: seatOf(table, input.figure)?.victims.map(({ id }) => id) ?? [] }),
};

// What becomes of a character who has bled for as long as their Toughness allows.
import { GM, mention, number, phrase, type TaskData } from "../../core";
import { ROUND } from "../charts";
import { choiceStage } from "../choices";
import { isFighting } from "../combat/readiness";
import { figureTask, type TorgFigure, type TorgTable } from "../game";
import { figureGround } from "../grounds";
import { DEATH_WOUNDS, isDead } from "../stats";
import { collapse } from "./collapse";
import { bleedsOutAt, keepCounts } from "./counts";

/** `at` is when the time for first aid ran out. */
const bledFields = { at: number() };
export type Bled = TaskData<typeof bledFields>;

function die(table: TorgTable, figure: TorgFigure, at: number): void {
  const { state } = figure;
  const from = table.log.length;
  table.say("torg.healing.bled", { who: mention(figure) }, { tone: "bad" });
  state.wounds.value = DEATH_WOUNDS;
  state.diedAt = at;
  keepCounts(state, table.time);
  collapse(table, figure);
  table.conceal(from, figure);
}

/**
 * Bleeding kills by itself only in the round of a fight in which its time runs out. Any other move of the clock skips
 * time that nobody played, so the character lives, and this gives the question for the GM.
 */
export function bleed(table: TorgTable, figure: TorgFigure): Bled[] {
  const at = bleedsOutAt(figure.state, table.settings.healing);
  if (at === null || table.time < at) return [];
  if (table.time < at + ROUND && isFighting(table)) {
    die(table, figure, at);
    return [];
  }
  figure.state.bleedingSince = null;
  table.say("torg.healing.takenAsAided", { who: mention(figure) }, { tone: "warn" });
  return [{ who: figure.id, at }];
}

const bleedOut = figureTask("bleedOut", bledFields, (table, figure, { at }) => die(table, figure, at));

export const aidInTime = choiceStage("aidInTime", bledFields, {
  lasts: "round",
  costless: true,
  restsOn: (table, { who }) => [figureGround(table, who, "dead", ({ state }) => !isDead(state))],
  offer({ who }, table) {
    const figure = table.find(who);
    return {
      who: GM,
      prompt: figure ? phrase("torg.healing.askAid", { who: mention(figure) }) : phrase("torg.stages.aidInTime"),
      labels: [phrase("torg.healing.notAided")],
      pass: phrase("torg.healing.aided"),
      ...(figure && table.seen([figure]).length === 0 && { unseen: true }),
    };
  },
  answer: (bled) => [bleedOut(bled)],
});

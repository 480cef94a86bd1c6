// Characteristic tests.
import {
  byTotal,
  flag,
  forObservers,
  group,
  number,
  oneOf,
  optional,
  signed,
  sum,
  text,
  whole,
  withResult,
} from "../../core";
import { isRating, shortfallOf, stat, testDice, TESTED, type Stat } from "../fighters/characteristics";
import { statInArmour } from "../fighters/protection";
import type { Effect } from "../figure";
import { action, pendingShape, type Fighter } from "../game";
import { forbid, phraseAbout, phraseOf, say, verdict } from "../lines";
import { findEffect } from "../stats";
import { rollTask } from "./rerolls";

export const test = rollTask(
  "test",
  {
    stat,
    bonus: optional(number()),
    /** A total that the dice must reach as well. */
    beat: optional(number()),
    rival: optional(text()),
    /** What follows doesn't read the shortfall. */
    passOrFail: optional(flag()),
    /** Without a task to follow it, the test is the card's verdict. */
    next: optional(pendingShape<{ failed: boolean; shortfall: number }>()),
  },
  (table, who, { stat, bonus = 0, beat = 0, rival, next, passOrFail = !next }) => {
    const value = statInArmour(who, stat);
    const name = phraseOf(`stat.${stat}`);
    const shortfallWith = (total: number) => Math.max(shortfallOf(stat, value, total, bonus), beat - total);
    return {
      count: testDice(stat),
      label: phraseAbout("roll.test", who, { stat: name }),
      rival,
      alike: byTotal(passOrFail ? (total) => shortfallWith(total) > 0 : shortfallWith),
      worth: (faces) => -shortfallWith(sum(faces)),
      apply(faces) {
        const shortfall = shortfallWith(sum(faces));
        const failed = shortfall > 0;
        const needs = phraseOf(isRating(stat) ? "say.atMost" : "say.atLeast", { value: forObservers(who, value) });
        const total = bonus ? phraseOf("say.modified", { total: sum(faces), bonus: signed(bonus) }) : sum(faces);
        const data = { stat: name, total, needs: beat ? phraseOf("say.andTotal", { needs, beat }) : needs };
        const line = failed ? "fails" : "passes";
        table.report({ type: "tested", figure: who.id, stat, passed: !failed });
        if (!next) return verdict(table, line, who, data, failed ? "bad" : "good");
        say(table, line, who, data);
        return [withResult(next, { failed, shortfall })];
      },
    };
  },
  ({ next }) => next && [withResult(next, { failed: false, shortfall: 0 })],
);

/** The effect that helps this test if it concerns machinery. */
export const machineEmpathy = (who: Fighter, stat: Stat): Effect | undefined =>
  stat === "intelligence" ? findEffect(who.state, "machinery") : undefined;

export const takeTest = action(
  group({ stat: oneOf(TESTED, "necromunda.stat"), modifier: whole(-20, 20), machinery: flag() }),
  (table, who, { stat, modifier, machinery }) => {
    const empathy = machinery ? machineEmpathy(who, stat) : undefined;
    if (machinery && !empathy) forbid(table, "empathy", who);
    table.title = phraseOf("title.test", { stat: phraseOf(`stat.${stat}`) });
    return [test({ who: who.id, stat, bonus: modifier + (empathy?.amount ?? 0) })];
  },
  { anytime: true, variants: () => TESTED.map((stat) => ({ stat })) },
);

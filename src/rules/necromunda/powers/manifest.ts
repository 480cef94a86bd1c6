// A casting goes from its roll to Disrupt or Perils, and then to the power's effect.
import {
  copyOf,
  figureId,
  flag,
  forObservers,
  group,
  itemId,
  list,
  maybe,
  optional,
  refuse,
  signed,
  sum,
  text,
  whole,
  type Alike,
} from "../../core";
import { checkFitFor, spendAction } from "../activation/cost";
import { endTurnIfOver } from "../activation/end";
import { checkCount, doubleIn, judgeManifest, powerTally, powerTallyWithTotal, type Attempt } from "../dice/power-dice";
import { rollTask } from "../dice/rerolls";
import { action, type Fighter, type NecromundaTable } from "../game";
import { forbid, phraseAbout, phraseOf, say, verdict } from "../lines";
import { powerTargets } from "../targets";
import { takeAim } from "./aim";
import { powerAiming } from "./aiming";
import {
  aimFields,
  aimShape,
  asRead,
  attemptOf,
  CASTING_STATUSES,
  copyPower,
  declarationFields,
  findPower,
  readsMargin,
  readsTotal,
  reportCast,
  type Cast,
  type PowerCopy,
} from "./cast";
import { enemyPsykers, hasDisrupters, offerDisrupt } from "./disrupt";
import { CAST_POWER, perils } from "./perils";
import { diceCount, diceFor, spendDice } from "./pool";
import { dismissPets, takeEffect } from "./take-effect";

function showRoll(table: NecromundaTable, who: Fighter, { attempt, power }: Cast, faces: readonly number[]): void {
  const { total, margin, success } = judgeManifest(attempt, faces);
  const { willpower, difficulty, concentrated } = attempt;
  const needs = phraseOf("say.needs", { needs: willpower + difficulty, willpower, difficulty: signed(difficulty) });
  const rolled = concentrated ? phraseOf("say.concentrated", { total, dice: sum(faces) }) : total;
  table.show({
    kind: "facts",
    facts: [
      { label: phraseOf("fact.total"), value: rolled },
      { label: phraseOf("fact.needs"), value: forObservers(who, difficulty ? needs : willpower) },
      ...(success ? [{ label: phraseOf("fact.margin"), value: forObservers(who, margin) }] : []),
    ],
  });
  const line = `cast${doubleIn(faces) || (success ? "Works" : "Fails")}`;
  verdict(table, line, who, { power: power.name }, success ? "good" : "bad");
}

/** Totals differ only where the power's effect reads them, or an enemy may have to beat them. */
function alikeCastings(power: PowerCopy, attempt: Attempt, mayBeDisrupted: () => boolean): Alike {
  // Only odds ask, so play needn't look for enemies.
  let isContested: boolean | undefined;
  return {
    tally: readsTotal(power) || readsMargin(power) ? powerTallyWithTotal : powerTally,
    result(faces) {
      const rolled = judgeManifest(attempt, faces);
      const { success, perils, total, margin } = asRead(power, rolled);
      const mustBeBeaten = rolled.disruptable && (isContested ??= mayBeDisrupted());
      return `${success} ${perils} ${margin} ${mustBeBeaten ? rolled.total : total}`;
    },
  };
}

/** A double brings Perils and can't be disrupted, so a casting meets one or the other. */
const castPower = rollTask(
  CAST_POWER,
  { ...declarationFields, disrupters: optional(maybe(list(text()))) },
  (table, who, { power, aim, count, attempt, disrupters }) => ({
    count,
    label: phraseAbout("roll.manifest", who),
    ownAction: true,
    alike: alikeCastings(power, attempt, () => power.action !== "pregame" && hasDisrupters(table, who, disrupters)),
    worth(faces) {
      const { success, perils, total } = judgeManifest(attempt, faces);
      return (success ? 1000 + total : 0) - (perils ? 500 : 0);
    },
    apply(faces) {
      const rolled = judgeManifest(attempt, faces);
      const cast = { who: who.id, power, aim, count, attempt, id: table.newId(), ...asRead(power, rolled) };
      const { total, success } = rolled;
      if (!table.isSilent) showRoll(table, who, cast, faces);
      table.report({ type: "manifestRolled", figure: who.id, power: power.name, total, success });
      if (!success) {
        reportCast(table, cast, "failed");
        dismissPets(table, cast);
      }
      if (cast.perils) return [perils({ who: who.id, count, cast })];
      if (!success) return;
      if (power.action === "pregame") return [takeEffect({ who: who.id, cast })];
      return [offerDisrupt(table, who, { name: power.name, total, cast }, disrupters)];
    },
  }),
);

function payForPower(table: NecromundaTable, who: Fighter, power: PowerCopy, count: number): void {
  const { game } = who.state;
  if (power.action === "pregame") {
    checkFitFor(table, who, power.name, { statuses: CASTING_STATUSES });
    if (game.begun) forbid(table, "gameBegun", who);
    if (game.spent.includes(power.id)) forbid(table, "oneTry", who);
    checkCount(count, diceFor(who, power));
    game.spent.push(power.id);
    say(table, "ownPool", who, {}, "quiet");
  } else {
    checkCount(count, diceFor(who, power));
    spendAction(table, who, power, { type: power.action, statuses: CASTING_STATUSES });
    spendDice(table, who, count);
  }
}

export const manifest = action(
  group({
    power: itemId("power"),
    count: diceCount,
    modifier: whole(-20, 20),
    ...aimFields,
    /** The GM names the `disrupters`, in place of those who measure as in range. */
    ownList: flag(),
    disrupters: list(figureId()),
  }),
  (table, who, input) => {
    const { power: id, count, modifier, ownList, disrupters } = input;
    const power = copyPower(who.item("power", id));
    if (!who.state.mastery) refuse("necromunda.no.psyker");
    if (ownList && !table.sender.isGM) refuse("necromunda.no.disrupters");
    const attempt = attemptOf(who, power, modifier);
    table.title = phraseOf("named", { name: power.name });
    payForPower(table, who, power, count);
    const aim = takeAim(table, who, power, copyOf(aimShape, input));
    return [
      castPower({ who: who.id, power, aim, count, attempt, disrupters: ownList ? disrupters : null }),
      endTurnIfOver({ who: who.id }),
    ];
  },
  {
    variants: (_, who) => who.items("power").map(({ id }) => ({ power: id })),
    targets: (table, who, { power, targets, ownList }) => ({
      targets: powerTargets(table, who, findPower(who, power), targets),
      disrupters: ownList ? enemyPsykers(table, who) : [],
    }),
    aiming: (table, who, input) => powerAiming(table, who, findPower(who, input.power), input),
  },
);

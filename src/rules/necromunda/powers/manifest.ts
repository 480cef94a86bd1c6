import { flag, forObservers, group, list, refuse, signed, sum, text, whole } from "../../core";
import { spend, wrapUp } from "../activation/start";
import { proceed, type Task } from "../agenda";
import { aiming, attemptOf, knownAs, takeAim, type Cast, type Declared } from "./casting";
import { diceCount, openDuel, spendDice } from "./disrupt";
import { dismissPets, takeEffect } from "./steps";
import { about, action, announce, forbid, tell, word, type Fighter, type Table } from "../game";
import { perils } from "./perils";
import { checkCount, doubleIn, judgeManifest, poolSize } from "../dice/power-dice";
import { rolled } from "../dice/rerolls";
import { giftsOf } from "../stats";

function report(
  table: Table,
  who: Fighter,
  { attempt, total, margin, success, power }: Cast,
  faces: readonly number[],
): void {
  const { willpower, difficulty, concentrated } = attempt;
  const needs = word("say.needs", { needs: willpower + difficulty, willpower, difficulty: signed(difficulty) });
  table.show({
    kind: "facts",
    facts: [
      {
        label: word("fact.total"),
        value: concentrated ? word("say.concentrated", { total, dice: sum(faces) }) : total,
      },
      { label: word("fact.needs"), value: forObservers(who, difficulty ? needs : willpower) },
      ...(success ? [{ label: word("fact.margin"), value: forObservers(who, margin) }] : []),
    ],
  });
  announce(table, `cast${doubleIn(faces) || (success ? "Works" : "Fails")}`, who, success ? "good" : "bad", {
    power: power.name,
  });
}

/** Roll, Disrupt, Perils, effect. A double brings Perils and can't be disrupted, so a cast meets one or the other. */
const castPower: (given: Declared & { disrupters?: string[] | null }) => Task = rolled(
  "castPower",
  (table, who, { power, aim, count, attempt, disrupters }: Declared & { disrupters?: string[] | null }) => ({
    count,
    label: about("roll.manifest", who),
    worth(faces) {
      const { success, perils, total } = judgeManifest(attempt, faces);
      return (success ? 1000 + total : 0) - (perils ? 500 : 0);
    },
    apply(faces) {
      const cast = { who: who.id, power, aim, count, attempt, id: table.newId(), ...judgeManifest(attempt, faces) };
      report(table, who, cast, faces);
      if (!cast.success) dismissPets(table, cast);
      if (cast.perils) return [perils({ who: who.id, count, cast })];
      if (!cast.success) return;
      if (power.action === "pregame") return [takeEffect({ who: who.id, cast })];
      return [openDuel(table, who, { name: power.name, total: cast.total, cast }, disrupters)];
    },
  }),
);

/** One try, from a pool of its own. */
function beforeTheGame(table: Table, who: Fighter, id: string, count: number): void {
  const { game } = who.state;
  if (game.begun) forbid(table, "gameBegun", who);
  if (game.spent.includes(id)) forbid(table, "oneTry", who);
  checkCount(count, poolSize(giftsOf(who.state, who.stored.items)));
  game.spent.push(id);
  tell(table, "ownPool", who, {}, "quiet");
}

export const manifest = action(
  group({
    power: text(),
    count: diceCount,
    modifier: whole(-20, 20),
    ...aiming,
    ownList: flag(),
    disrupters: list(text()),
  }),
  (table, who, { power: id, count, modifier, ownList, disrupters: named, ...given }) => {
    const disrupters = ownList ? named : null;
    const power = knownAs(who.item("power", id));
    if (!who.state.mastery) refuse("necromunda.no.psyker");
    if (disrupters && !table.sender.isGM) refuse("necromunda.no.disrupters");
    const attempt = attemptOf(who, power, modifier);
    table.title = word("named", { name: power.name });
    if (power.action === "pregame") beforeTheGame(table, who, id, count);
    else {
      checkCount(count, who.state.pool.value);
      spend(table, who, { id, name: power.name, type: power.action, from: ["active", "engaged"] });
      spendDice(table, who, count);
    }
    const aim = takeAim(table, who, power, given);
    return proceed(table, [
      castPower({ who: who.id, power, aim, count, attempt, disrupters }),
      wrapUp({ who: who.id }),
    ]);
  },
);

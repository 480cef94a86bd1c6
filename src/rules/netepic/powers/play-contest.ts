import { forObservers, mention, phrase, text, type Localizable, type Mention, type Rolling } from "../../core";
import { destroy, removeStands } from "../battle/losses";
import { task, type NetEpicTable, type Unit } from "../game";
import { powerProfileShape, type PowerProfile } from "../items";
import { sayInstruction } from "../lines";
import { contestantOf } from "../stats";
import { casterShape, type Caster } from "./casting";
import { contestDice, contestLevel, isPurgeDaemon, rollContest, type Contestant } from "./contest";

/** Everyone sees how many dice a side rolls, so its mastery is a secret only where other dice are among them. */
function levelShown(id: string, side: Contestant): Localizable {
  const level = contestLevel(side);
  return contestDice(side) === level ? level : forObservers({ id }, level);
}

function sayExtraDice(table: NetEpicTable, who: Mention, { orkDice: count }: Contestant): void {
  if (count) table.say("netepic.card.contestOrkDice", { who, count }, { tone: "quiet", only: who.who });
}

function* playContest(table: NetEpicTable, caster: Caster, power: PowerProfile, target: Unit): Rolling<void> {
  const psyker = table.find(caster.who);
  const stands = isPurgeDaemon(power) && caster.knights ? psyker?.state.stands.value || caster.knights : 0;
  const first = { mastery: caster.mastery, orkDice: caster.orkDice, stands };
  const second = contestantOf(target.state);
  const [who, foe] = [{ who: caster.who, name: caster.name }, mention(target)];
  const ownLevel = levelShown(caster.who, first);
  const foeLevel = levelShown(target.id, second);
  const slots = { who, foe, ownLevel, foeLevel, stands: forObservers({ id: caster.who }, stands) };
  table.say(`netepic.card.${stands ? "knightsContest" : "contest"}`, slots);
  sayExtraDice(table, who, first);
  sayExtraDice(table, foe, second);
  const result = yield* rollContest(first, second, [
    phrase("netepic.card.contestRoll", { who, needs: foeLevel }),
    phrase("netepic.card.contestRoll", { who: foe, needs: ownLevel }),
  ]);
  table.report({ type: "contestRolled", figure: caster.who, target: target.id, winner: result.winner });
  const counts = { most: Math.max(result.first, result.second), least: Math.min(result.first, result.second) };
  if (result.winner === "draw") return table.verdict("netepic.card.draw", counts);
  const won = result.winner === "first";
  table.verdict("netepic.card.wins", { who: won ? who : foe, ...counts }, { tone: won ? "good" : "bad" });
  const loser = won ? target : psyker;
  if (!loser || !power.lethal) return;
  if (result.standsLost) removeStands(table, loser, result.standsLost, "netepic.card.knightsLose");
  else destroy(table, loser);
}

/** The contest of a power that has worked. It is a task of its own, since the power's successes no longer matter. */
export const contest = task(
  "contest",
  { caster: casterShape, power: powerProfileShape, target: text() },
  function* (table, { caster, power, target }) {
    yield* playContest(table, caster, power, table.figure(target));
    sayInstruction(table, power);
  },
);

// The odds that several dialogs show, and the guesses that those odds need.
import { mention, not, range, sum } from "../../../rules/core";
import { perilOf, PERILS } from "../../../rules/necromunda/charts";
import { coverSave, hitModifiers, type Shot } from "../../../rules/necromunda/combat/shooting";
import { forceOf } from "../../../rules/necromunda/combat/weapons";
import type { Stat } from "../../../rules/necromunda/fighters/characteristics";
import type { Fighter, NecromundaTable } from "../../../rules/necromunda/game";
import type { Power, PowerStep, Profile } from "../../../rules/necromunda/items";
import { phraseOf } from "../../../rules/necromunda/lines";
import { harmOdds, hitOdds, testOdds } from "../../../rules/necromunda/odds";
import { describePeril } from "../../../rules/necromunda/powers/perils";
import { statOf } from "../../../rules/necromunda/stats";
import type { Bar, Odds } from "../../windows";

type Chart = Odds["charts"][number];

export const DEFENDER_PATHS = ["stats.toughness", "save"];

/** A player who only controls the attacker for a turn must guess at these too. */
export function attackerPaths({ traits, addsStrength }: Profile): string[] {
  const skills: Stat[] = traits.melee ? ["weaponSkill", "attacks"] : traits.template ? [] : ["ballisticSkill"];
  return [...skills, ...(addsStrength ? ["strength"] : [])].map((stat) => `stats.${stat}`);
}

export function harmBars(who: Fighter, target: Fighter, profile: Profile, cover = 0): Bar[] {
  const force = forceOf(who, profile);
  const chance = harmOdds(force, statOf(target.state, "toughness"), target.state.save, cover);
  return force.strength > 0 ? [{ label: phraseOf("odds.harms"), chance }] : [];
}

export const chartAgainst = (target: Fighter, bars: Bar[]): Chart => ({
  label: phraseOf("odds.against", { who: mention(target) }),
  bars,
});

export function shotChart(table: NecromundaTable, who: Fighter, target: Fighter, shot: Shot): Chart {
  const modifier = sum(hitModifiers(table, who, target, shot).map(([, value]) => value));
  const hits = { label: phraseOf("odds.hits"), chance: hitOdds(statOf(who.state, "ballisticSkill"), modifier, true) };
  return chartAgainst(target, [
    ...(shot.profile.traits.template ? [] : [hits]),
    ...harmBars(who, target, shot.profile, coverSave(shot)),
  ]);
}

export function testChart(target: Fighter, { stat, amount, opposed }: PowerStep): Chart {
  const label = phraseOf(opposed ? "odds.failsAtLeast" : "odds.fails", { stat: phraseOf(`stat.${stat}`) });
  return chartAgainst(target, [{ label, chance: not(testOdds(stat, statOf(target.state, stat), amount)) }]);
}

/** For `{{> necromunda.perils}}`. A disrupter's Perils turns no power and ends no activation. */
export function perilsChart(casting?: Pick<Power, "nature">) {
  const rows = PERILS.map((peril) => ({
    rolls: range(2, 12)
      .filter((total) => perilOf(total) === peril)
      .join("–"),
    ...describePeril(peril, casting),
  }));
  return { rows, doubles: `necromunda.sheet.${casting ? "castDoubles" : "doubles"}` };
}

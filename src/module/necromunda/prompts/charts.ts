import { mention, not, range, sum } from "../../../rules/core";
import { word, type Fighter, type Table } from "../../../rules/necromunda/game";
import { forceOf } from "../../../rules/necromunda/combat/hits";
import { harmOdds, hitOdds, testOdds } from "../../../rules/necromunda/odds";
import { outlook } from "../../../rules/necromunda/powers/perils";
import type { Power, Step } from "../../../rules/necromunda/items";
import { perilOf, PERILS } from "../../../rules/necromunda/dice/power-dice";
import { coverSave, hitModifiers, type Shot } from "../../../rules/necromunda/combat/shooting";
import { statOf } from "../../../rules/necromunda/stats";
import type { Profile } from "../../../rules/necromunda/weapon";
import type { Bar, Odds } from "../../windows";

type Chart = Odds["charts"][number];

export const DEFENCES = ["stats.toughness", "save"];

export function harmBars(who: Fighter, target: Fighter, profile: Profile, cover = 0): Bar[] {
  const force = forceOf(who, profile);
  const chance = harmOdds(force, statOf(target.state, "toughness"), target.state.save, cover);
  return force.strength > 0 ? [{ label: word("odds.harms"), chance }] : [];
}

export const against = (target: Fighter, bars: Bar[]): Chart => ({
  label: word("odds.against", { who: mention(target) }),
  bars,
});

export function shotChart(table: Table, who: Fighter, target: Fighter, shot: Shot): Chart {
  const modifier = sum(hitModifiers(table, who, target, shot).map(([, value]) => value));
  const hits = { label: word("odds.hits"), chance: hitOdds(statOf(who.state, "ballisticSkill"), modifier, true) };
  return against(target, [
    ...(shot.profile.traits.template ? [] : [hits]),
    ...harmBars(who, target, shot.profile, coverSave(shot)),
  ]);
}

/** For `{{> necromunda.perils}}`. A disrupter's Perils turns no power and ends no activation. */
export function perilsTable(casting?: Pick<Power, "nature">) {
  const rows = PERILS.map((peril) => ({
    rolls: range(2, 12)
      .filter((total) => perilOf(total) === peril)
      .join("–"),
    ...outlook(peril, casting),
  }));
  return { rows, doubles: `necromunda.sheet.${casting ? "castDoubles" : "doubles"}` };
}

export function testChart(target: Fighter, { stat, amount, opposed }: Step): Chart {
  const label = word(opposed ? "odds.failsAtLeast" : "odds.fails", { stat: word(`stat.${stat}`) });
  return against(target, [{ label, chance: not(testOdds(stat, statOf(target.state, stat), amount)) }]);
}

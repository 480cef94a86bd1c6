import { not, refuse, type Values } from "../../../rules/core";
import type { NecromundaRules } from "../../../rules/necromunda";
import { armName, attackDice } from "../../../rules/necromunda/combat/melee";
import type { sighting } from "../../../rules/necromunda/combat/shooting";
import { written } from "../../../rules/necromunda/dice/tests";
import { areFriends, othersThan } from "../../../rules/necromunda/fighters/sides";
import { found, word, type Fighter, type Table } from "../../../rules/necromunda/game";
import type { Stat } from "../../../rules/necromunda/items";
import { d3Odds, hitOdds, reaching, testOdds } from "../../../rules/necromunda/odds";
import { armsOf, boonOf, statOf, type Arm } from "../../../rules/necromunda/stats";
import type { Profile } from "../../../rules/necromunda/weapon";
import { localize as worded } from "../../i18n";
import type { PromptScreen, PromptView } from "../../windows";
import { currentViewer } from "../../world";
import { profileTags } from "../tags";
import { against, DEFENCES, harmBars, shotChart } from "./charts";

interface Seen {
  table: Table;
  figure: Fighter | undefined;
}
type Armed<Input = object> = PromptView<NecromundaRules, Input & { weapon: string }, never>;
type Sighting = Values<typeof sighting>;

export const actorOf = ({ figure }: Seen): Fighter => figure ?? refuse("refusal.noFigure");

export const byName = (fighters: Fighter[]): Fighter[] => fighters.toSorted((a, b) => a.name.localeCompare(b.name));

/** What an attack's odds take from the attacker. A player who has only borrowed the fighter must guess at these too. */
export function attackerStats({ traits, addsStrength }: Profile): string[] {
  const aim: Stat[] = traits.melee ? ["weaponSkill", "attacks"] : traits.template ? [] : ["ballisticSkill"];
  return [...aim, ...(addsStrength ? ["strength"] : [])].map((stat) => `stats.${stat}`);
}

const others = ({ table, figure }: Seen) => (figure ? byName(othersThan(table, figure)) : []);
const enemies = (view: Seen) => others(view).filter((other) => !areFriends(view.table, actorOf(view), other));

/** For `{{> necromunda.sighting}}`: only the questions that bear on this shot. */
export function sightingView(view: Seen & { input: Sighting }, { short, rapidFire, traits }: Profile) {
  const [target] = found(view.table, view.input.targets);
  const measured = target && view.table.distance(actorOf(view), target) !== null;
  return { long: short > 0 && !measured, rolled: !traits.template, rapid: rapidFire > 1 };
}

/** What a dialog needs in order to pick among a fighter's ranged or close combat weapons. */
function choosing(melee: boolean) {
  const arms = ({ figure }: Seen) =>
    figure ? armsOf(figure).filter(({ profile }) => profile.traits.melee === melee) : [];
  const chosen = (view: Armed) => arms(view).find(({ id }) => id === view.input.weapon);
  return {
    chosen,
    initial: (view: Armed) => ({ weapon: arms(view)[0]?.id ?? "" }),
    // The odds are worked on a table that hides a borrowed fighter's items.
    remember: (view: Armed) => void (view.memo.arm = chosen(view)),
    context: (view: Armed) => ({
      arms: arms(view).map((arm) => ({ value: arm.id, label: worded(armName(arm)) })),
      tags: ((arm) => arm && profileTags(arm.profile))(chosen(view)),
    }),
  };
}

const guns = choosing(false);
const blades = choosing(true);
const armIn = ({ memo }: Armed) => memo.arm as Arm | undefined;
const profileIn = (view: Armed) => armIn(view)?.profile;

function attackGuess(view: Armed, figure: string): string[] {
  const profile = profileIn(view);
  if (!profile) return [];
  return figure === actorOf(view).id ? attackerStats(profile) : DEFENCES;
}

const shoot: PromptScreen<NecromundaRules, Sighting & { weapon: string }> = {
  template: "necromunda/attack",
  initial: guns.initial,
  candidates(view) {
    const { template, reckless } = guns.chosen(view)?.profile.traits ?? {};
    return { targets: template || reckless ? others(view) : enemies(view) };
  },
  adjust(view, path) {
    const { input } = view;
    guns.remember(view);
    const { rapidFire, traits } = profileIn(view) ?? {};
    if (!rapidFire && !traits?.template && !traits?.reckless) input.targets = input.targets.slice(-1);
    const [only, ...more] = enemies(view).filter(({ id }) => currentViewer.knows(id));
    if (!path && only && !more.length && !input.targets.length) input.targets = [only.id];
  },
  context: (view) => ({
    ...guns.context(view),
    sighting: ((profile) => profile && sightingView(view, profile))(profileIn(view)),
  }),
  guess: {
    paths: attackGuess,
    about: (view) => [actorOf(view).id, ...view.input.targets.slice(0, 1)],
  },
  odds(view) {
    const [who, profile, [target]] = [actorOf(view), profileIn(view), found(view.table, view.input.targets)];
    return profile && target
      ? { charts: [shotChart(view.table, who, target, { ...view.input, who: who.id, profile })] }
      : null;
  },
};

const fight: PromptScreen<NecromundaRules, { weapon: string; target: string; hitModifier: number }> = {
  template: "necromunda/attack",
  initial: (view) => ({
    ...blades.initial(view),
    ...(view.figure?.state.foes[0] && { target: view.figure.state.foes[0] }),
  }),
  candidates: (view) => ({ target: enemies(view) }),
  adjust: blades.remember,
  context: (view) => ({ ...blades.context(view), melee: true }),
  guess: {
    paths: attackGuess,
    about: (view) => [actorOf(view).id, view.input.target],
  },
  odds(view) {
    const [who, profile, target] = [actorOf(view), profileIn(view), view.table.find(view.input.target)];
    if (!profile || !target) return null;
    const count = attackDice(who, false);
    const chance = not(not(hitOdds(statOf(who.state, "weaponSkill"), view.input.hitModifier, false)).pow(count));
    return {
      charts: [against(target, [{ label: word("odds.blows", { count }), chance }, ...harmBars(who, target, profile)])],
    };
  },
};

const charge: PromptScreen<NecromundaRules, { target: string }> = {
  candidates: (view) => ({ target: enemies(view) }),
  guess: { paths: ["stats.movement"], about: (view) => [actorOf(view).id] },
  odds(view) {
    const movement = statOf(actorOf(view).state, "movement");
    const bars = [1, 2, 3].map((extra) => ({
      label: word("tag.range", { range: movement + extra }),
      chance: d3Odds(extra),
    }));
    return { charts: [{ label: word("odds.reach"), bars }] };
  },
};

const empty = ({ figure }: Seen) => figure?.items("weapon").filter(({ state }) => state.outOfAmmo) ?? [];

const reload: PromptScreen<NecromundaRules, { weapon: string }> = {
  template: "necromunda/reload",
  initial: (view) => ({ weapon: empty(view)[0]?.id ?? "" }),
  adjust: guns.remember,
  context: (view) => ({ arms: empty(view).map(({ id, name }) => ({ value: id, label: name })) }),
  odds(view) {
    const gun = armIn(view);
    if (!gun) return null;
    const bars = [{ label: word("odds.success"), chance: reaching(gun.profile.ammo ?? 1), tone: "good" as const }];
    return { charts: [{ label: gun.name, bars }] };
  },
};

type Testing = { stat: Stat; modifier: number; machinery: boolean };
const empathyIn = (view: Seen & { input: Testing }) =>
  view.input.stat === "intelligence" ? boonOf(actorOf(view).state, "machinery") : undefined;

const test: PromptScreen<NecromundaRules, Testing> = {
  template: "necromunda/test",
  width: 360,
  title: ({ input }) => word("title.test", { stat: word(`stat.${input.stat}`) }),
  context: (view) => ({ empathy: empathyIn(view) }),
  odds(view) {
    const { stat, modifier, machinery } = view.input;
    const value = statOf(actorOf(view).state, stat);
    const chance = testOdds(stat, value, modifier + ((machinery && empathyIn(view)?.amount) || 0));
    const label = word("odds.stat", { stat: word(`stat.${stat}`), value: written(stat, value) });
    return { charts: [{ label, bars: [{ label: word("odds.passes"), chance, tone: "good" }] }] };
  },
};

export const combatPrompts = { shoot, fight, charge, reload, test };

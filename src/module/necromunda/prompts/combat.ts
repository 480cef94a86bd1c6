import type { ActionInput } from "../../../rules/core";
import type { NecromundaRules } from "../../../rules/necromunda";
import { chargeOdds } from "../../../rules/necromunda/combat/charge-odds";
import { closeWeapons, secondWeapons, shareDice } from "../../../rules/necromunda/combat/close-weapons";
import { victimInReach } from "../../../rules/necromunda/combat/coup";
import { fightModifiers, modifierPhrases } from "../../../rules/necromunda/combat/melee";
import { gapToCross, reachOf } from "../../../rules/necromunda/combat/reach";
import { weaponName, type Weapon } from "../../../rules/necromunda/combat/weapons";
import { isOutsideArc } from "../../../rules/necromunda/fighters/arcs";
import { areEngaged } from "../../../rules/necromunda/fighters/engagement";
import { nerveOdds } from "../../../rules/necromunda/fighters/nerve-odds";
import { phraseOf } from "../../../rules/necromunda/lines";
import { isEngaged } from "../../../rules/necromunda/stats";
import { isPlaced } from "../../../rules/necromunda/targets";
import { localize } from "../../i18n";
import type { ActionPrompt, PromptView, StagePrompt } from "../../windows";
import { currentViewer } from "../../world";
import { profileTags } from "../tags";
import { MELEE_PATHS } from "./guesses";
import { actorOf } from "./view";

type FightView = PromptView<NecromundaRules, ActionInput<NecromundaRules, "fight">>;

const weaponOption = (weapon: Weapon) => ({ value: weapon.id, label: localize(weaponName(weapon)) });

/** The chosen weapon, the gap that it strikes across, and those that could go with it. */
function handsIn({ table, input, figure }: FightView) {
  const weapon = figure && closeWeapons(figure).find(({ id }) => id === input.weapon);
  if (!weapon) return { gap: 0, seconds: [] };
  const target = table.find(input.target);
  const gap = (target && gapToCross(table, figure, target, reachOf(weapon.profile), input.atReach)) ?? 0;
  const isInReach = gap <= reachOf(weapon.profile);
  return { weapon, gap, seconds: secondWeapons(figure, weapon, isInReach ? gap : 0) };
}

export const fight: ActionPrompt<NecromundaRules, "fight"> = {
  template: "necromunda/attack",
  initial({ figure }) {
    const target = figure && isEngaged(figure.state) && figure.state.foes[0];
    return { weapon: (figure && closeWeapons(figure)[0]?.id) ?? "", ...(target && { target }) };
  },
  adjust(view) {
    const { seconds } = handsIn(view);
    if (!seconds.some(({ id }) => id === view.input.second)) view.input.second = seconds[0]?.id ?? "";
  },
  context(view) {
    const [who, { table, input }] = [actorOf(view), view];
    const [{ weapon, seconds }, target] = [handsIn(view), table.find(input.target)];
    const second = !input.oneWeapon && seconds.find(({ id }) => id === input.second);
    const isUnmeasured = target && !areEngaged(who, target) && table.distance(who, target) === null;
    const shares = weapon ? shareDice(who, second ? [weapon, second] : [weapon]) : [];
    const known = view.known();
    const [self, foe] = [known.find(who.id), known.find(input.target)];
    const diceTags = shares.map((share) =>
      phraseOf("tag.dice", { count: share.dice, weapon: weaponName(share.weapon) }),
    );
    return {
      weapons: closeWeapons(who).map(weaponOption),
      tags: weapon && profileTags(weapon.profile),
      seconds: second && seconds.map(weaponOption),
      secondTags: second && profileTags(second.profile),
      canPair: seconds.length > 0,
      // A player who only controls the fighter can't read its Attacks.
      sums: [
        ...(currentViewer.observes(who.id) ? diceTags : []),
        ...(self && foe ? modifierPhrases(fightModifiers(known, self, foe, { turning: input.turning })) : []),
      ],
      reach: isUnmeasured && weapon && reachOf(weapon.profile) > 0,
      turning: target && isOutsideArc(table, who, target) === null,
      behind: target && isOutsideArc(table, target, who) === null,
      cornered:
        target &&
        !(isPlaced(table, who) && isPlaced(table, target)) &&
        shares.some((share) => share.weapon.profile.traits.knockback),
    };
  },
  guess: { paths: MELEE_PATHS, about: (view) => [actorOf(view).id, view.input.target] },
};

export const coupDeGrace: ActionPrompt<NecromundaRules, "coupDeGrace"> = {
  submit: "necromunda.actions.coupDeGrace",
  initial: (view) => ({ target: (view.figure && victimInReach(view.known(), view.figure)?.id) ?? "" }),
};

export const nerve: StagePrompt<NecromundaRules, "nerve"> = {
  uncompared: ["near"],
  sides: (known, { near }) => nerveOdds(known, near),
};

export const charge: ActionPrompt<NecromundaRules, "charge"> = {
  template: "necromunda/charge",
  context(view) {
    const target = view.table.find(view.input.target);
    return { behind: target && isOutsideArc(view.table, target, actorOf(view)) === null };
  },
  guess: {
    about: (view) => [actorOf(view).id, view.input.target],
    paths: (view, figure) => (figure === actorOf(view).id ? ["stats.movement", ...MELEE_PATHS] : MELEE_PATHS),
  },
  odds(view) {
    const bars = chargeOdds(actorOf(view)).map(({ inches, chance }) => ({
      label: phraseOf("tag.range", { range: inches }),
      chance,
    }));
    return { charts: [{ label: phraseOf("odds.reach"), bars }] };
  },
};

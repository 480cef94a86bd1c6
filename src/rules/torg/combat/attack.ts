import {
  areTouching,
  checkRange,
  checkSight,
  checkTouch,
  forObservers,
  isInUse,
  mention,
  number,
  phrase,
  refuse,
  refuseIncomplete,
  signed,
  text,
  type ActionCall,
  type Aiming,
  type Item,
  type Task,
} from "../../core";
import { check } from "../checks/check";
import { levelOf } from "../checks/die";
import { forbidIfBarred } from "../checks/roll";
import { SURE_DEATH } from "../condition/blows";
import { hurt } from "../condition/damage";
import { action, figureTask, type Torg, type TorgFigure, type TorgTable } from "../game";
import { levelName, metres } from "../lines";
import { ratingWith } from "../specialisations";
import { isDead, penaltyOf } from "../stats";
import { defenceOf, isHelpless } from "./defence";
import { armourOf, damageValueOf, kindOf, longestRangeOf, weaponsAtHand } from "./gear";
import { attackProfileOf, attackShape, measuredBand, weaponOf, type Attack, type AttackProfile } from "./profile";
import { forbidIfUnready } from "./readiness";
import { attackKindShape, type Weapon } from "./shapes";
import { hasDefended, stanceEnd } from "./stance";

const reachOf = ({ settings }: TorgTable, weapon: Weapon): number =>
  kindOf(weapon) === "blows" ? settings.rangeBands.reach : longestRangeOf(weapon);

function checkChoices(table: TorgTable, input: Attack, { name, weapon, kind }: AttackProfile): void {
  const most = table.settings.combatOptions.vitalSteps;
  if (!isInUse({ state: weapon })) table.forbid("torg.refusal.notAtHand", { name });
  if (kind === "shots" && input.allOut) table.forbid("torg.refusal.allOutShot");
  if (kind === "blows" && input.aim) table.forbid("torg.refusal.aimedBlow");
  if (input.vital > most) table.forbid("torg.refusal.vital", { most });
}

function checkReach(table: TorgTable, figure: TorgFigure, target: TorgFigure, profile: AttackProfile): void {
  const { name, weapon, band } = profile;
  if (!band && areTouching(table, figure, target)) return;
  const range = reachOf(table, weapon);
  const data = { who: mention(target), name, reach: metres(range) };
  const tooFar = (distance: number) => phrase("torg.refusal.outOfReach", { ...data, distance: metres(distance) });
  checkRange(table, figure, target, { range, tooFar });
  if (!band) return checkTouch(table, figure, target);
  const measured = measuredBand(table, figure, target, weapon) ?? band;
  if (measured !== band && !table.sender.isGM) {
    table.forbid("torg.refusal.band", { who: mention(target), band: phrase(`torg.attack.terms.${measured}`) });
  }
  checkSight(table, figure, target);
}

/** An attack takes the place of this round's active defence. */
function changeStance(table: TorgTable, figure: TorgFigure, { allOut, aim }: Attack): void {
  const { state } = figure;
  const hasRounds = !!table.encounter?.round;
  if (hasDefended(table, state)) table.warn("torg.refusal.dropsDefence", { who: mention(figure) });
  if (hasDefended(table, state) || !hasRounds) state.defending = null;
  if (!hasRounds) state.exposedUntil = null;
  if (!allOut && !aim) return;
  state.exposedUntil = stanceEnd(table, state);
  table.say("torg.attack.exposes", { who: mention(figure) }, { tone: "warn" });
}

function rollToHit(table: TorgTable, figure: TorgFigure, target: TorgFigure, profile: AttackProfile): Task {
  const { rating, kind, modifier, damage, leastBonus } = profile;
  const difficulty = defenceOf(table, target, kind);
  const bonusToHit = difficulty - rating.value - modifier - penaltyOf(figure.state, table.time);
  const bonusToKill = SURE_DEATH + target.state.attributes.toughness + armourOf(target) - damage;
  return check({
    who: figure.id,
    ...rating,
    modifier,
    leastBonus,
    difficulty,
    secretOf: target.id,
    enough: Math.max(0, bonusToKill - bonusToHit),
    counts: "points",
    opponents: [target.id],
    then: landed.pending<"margin" | "bonus">({ who: figure.id, target: target.id, kind, damage }),
  });
}

export const attack = action(
  attackShape,
  (table, figure, input) => {
    const profile = attackProfileOf(table, figure, input);
    const { name, band, terms } = profile;
    forbidIfUnready(table, figure);
    forbidIfBarred(table, figure, profile.weapon.skill);
    checkChoices(table, input, profile);
    const target = table.figure(input.target || refuseIncomplete("torg.refusal.noTarget"));
    const data = { who: mention(figure), target: mention(target) };
    if (target === figure) refuse("torg.refusal.self");
    if (isDead(target.state)) table.forbid("torg.refusal.deadTarget", data);
    table.title = phrase("torg.named", { name });
    if (band) table.say("torg.attack.shoots", { ...data, name, band: phrase(`torg.attack.terms.${band}`) });
    else table.say(input.weapon ? "torg.attack.strikes" : "torg.attack.strikesUnarmed", { ...data, name });
    checkReach(table, figure, target, profile);
    if (terms.length) table.say("torg.attack.shifts", { terms }, { tone: "quiet" });
    if (isHelpless(target, table.time)) table.say("torg.attack.helpless", data, { tone: "quiet" });
    changeStance(table, figure, input);
    return [rollToHit(table, figure, target, profile)];
  },
  {
    variants: attacksOf,
    targets: (table, { id, state: { side } }) => {
      const others = table.inPlay((state) => !isDead(state)).filter((each) => each.id !== id);
      return { target: others.sort((a, b) => Number(a.state.side === side) - Number(b.state.side === side)) };
    },
    aiming: (table, figure, input): Aiming[] => [
      { target: "target", range: reachOf(table, weaponOf(figure, input.weapon).weapon), needsSight: true },
    ],
  },
);

const landed = figureTask(
  "landed",
  { target: text(), kind: attackKindShape, damage: number(), margin: number(), bonus: number() },
  (table, figure, { who, target, damage, margin, bonus }) => {
    const hit = margin >= 0;
    if (!table.find(target)) return table.say("torg.attack.gone");
    table.report({ type: "attacked", figure: who, target, hit });
    if (!hit) return table.verdict("torg.attack.miss", undefined, { tone: "bad" });
    table.verdict("torg.attack.hit", { level: levelName(levelOf(margin)) }, { tone: "good" });
    const total = damage + bonus;
    const shown = { value: forObservers(figure, damage), bonus: signed(bonus), total: forObservers(figure, total) };
    table.say("torg.attack.damage", shown);
    return [hurt({ targets: [target], total, secretOf: who })];
  },
);

/** The weapons at hand, best first by skill and damage, and then bare hands. */
function attacksOf({ settings }: TorgTable, figure: TorgFigure): { weapon: string }[] {
  const { state } = figure;
  const worthOf = ({ name, state: weapon }: Item<Torg, "weapon">) =>
    ratingWith(settings, state, name, weapon).value + damageValueOf(state, weapon);
  const weapons = weaponsAtHand(figure).sort((a, b) => worthOf(b) - worthOf(a));
  return [...weapons.map(({ id }) => ({ weapon: id })), { weapon: "" }];
}

export const attacksOn = (table: TorgTable, figure: TorgFigure, { id: target }: TorgFigure): ActionCall[] =>
  attacksOf(table, figure).map((input) => ({ action: "attack", input: { ...input, target } }));

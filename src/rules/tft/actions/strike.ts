import { checkSight, forObservers, mention, phrase, refuse, refuseIncomplete, rollTotal, signed } from "../../core";
import type { Rolling } from "../../core";
import { arcBonus, rangePenalty, type Arc } from "../attack-chart";
import { action, type TftFigure, type TftTable } from "../game";
import { hitsStopped } from "../gear/armour";
import { armsOf, attackOn, strikeInput, type Attack } from "../gear/attacks";
import { loseWeapon, wield } from "../gear/weapons";
import { countOutsideDamage } from "../harm/edits";
import { wound } from "../harm/wounds";
import { diceText, hexes } from "../lines";
import { arcOf } from "../map/facing";
import { blowOf, diceToHit, MULTIPLIERS } from "../rolls/to-hit";
import { askForFizzles } from "../slot/stages";
import { adjDxOf, isProne } from "../stats";
import { checkBlowReaches, livingOthers } from "../targets";
import { beginAction } from "../turn/acting";
import { markDone, participantOf, type Participant } from "../turn/participants";
import { dodgeFor, isDodging } from "./dodge";

/** Nothing that is done to a figure in its own slot lowers this. */
const adjDxToHit = (table: TftTable, { id, state }: TftFigure): number =>
  participantOf(table, id)?.seat.held?.dx ?? adjDxOf(state);

const hitsPastArmour = ({ state }: TftFigure, damage: number, arc: Arc): number =>
  Math.max(0, damage - hitsStopped(state, arc));

export function woundPastArmour(table: TftTable, victim: TftFigure, damage: number, arc: Arc, by?: TftFigure): void {
  const armour = hitsStopped(victim.state, arc);
  const hits = hitsPastArmour(victim, damage, arc);
  const who = mention(victim);
  if (!hits) return table.say("tft.strike.stopped", { who, damage, armour: forObservers(victim, armour) });
  // The card lists the ST that is lost, so the armour is no secret.
  table.say("tft.strike.wounds", { who, damage, armour, hits });
  wound(table, victim, hits, by);
}

/** One who steps away escapes slower enemies, but not those who act at the same time or sooner. */
function checkBlow(table: TftTable, figure: TftFigure, target: TftFigure, { weapon, reach }: Attack): void {
  const { seat } = participantOf(table, target.id) ?? {};
  const isInTime = seat?.disengaged && (participantOf(table, figure.id)?.initiative ?? 0) >= (seat.held?.at ?? 0);
  checkBlowReaches(table, figure, target, reach + (isInTime ? 1 : 0), weapon?.name);
  if (seat?.disengaged && !isInTime && reach === 1 && table.distance(figure, target) === null) {
    table.forbid("tft.refusal.disengaged", { who: mention(target) });
  }
}

/** The parent game's limits that a token's place may only seem to break, so they are asked about and never refused. */
function remindOfPosition(table: TftTable, figure: TftFigure, target: TftFigure, { manner }: Attack): void {
  const data = { who: mention(figure), target: mention(target) };
  // One who has been felled in this very slot still strikes.
  if (manner === "melee" && !isProne(figure.state) && (arcOf(table, figure, target) ?? "front") !== "front") {
    table.remind("tft.warning.notInFront", data);
    table.say("tft.strike.notInFront", data, { tone: "warn" });
  }
  if (manner === "missile" && (participantOf(table, figure.id)?.seat.moved ?? 0) > 1)
    table.remind("tft.warning.movedAndShoots", data);
}

function beginAttack(table: TftTable, figure: TftFigure, target: TftFigure, attack: Attack): Participant | null {
  const who = mention(figure);
  const { weapon, manner, charge } = attack;
  const participant = beginAction(table, figure, { isEarly: charge !== "none" });
  if (participant?.seat.ran) table.forbid("tft.refusal.ran", { who });
  // One felled in this very slot still strikes.
  if (figure.state.fallen && !participant?.seat.held) table.forbid("tft.refusal.fallen", { who });
  if (manner === "thrown" && !weapon?.state.thrown) table.forbid("tft.refusal.notThrown");
  if (weapon) wield(table, figure, weapon);
  if (manner === "melee") checkBlow(table, figure, target, attack);
  else checkSight(table, figure, target);
  remindOfPosition(table, figure, target, attack);
  return participant;
}

/** What facing and range add to adjDX. The card says each. */
function announceModifiers(table: TftTable, { manner, arc, hexes: distance }: Attack): number {
  const bonus = arcBonus(table.settings.attacks, manner, arc);
  const penalty = rangePenalty(table.settings.attacks, manner, distance ?? 1);
  if (bonus) table.say(`tft.strike.from.${arc}`, { bonus: signed(bonus) });
  if (penalty) table.say(`tft.strike.${manner}`, { distance: hexes(distance ?? 1), penalty: signed(-penalty) });
  return bonus - penalty;
}

/** Says whether any of it got past the armour. */
function* rollDamage(
  table: TftTable,
  figure: TftFigure,
  target: TftFigure,
  attack: Attack,
  multiplier: number,
): Rolling<boolean> {
  const { weapon, damage, arc, charge } = attack;
  const dice = damage.dice + (charge === "straight" || charge === "against" ? table.settings.attacks.chargeDice : 0);
  const label = phrase("tft.strike.damage", {
    weapon: weapon?.name ?? phrase("tft.fields.damage.label"),
    dice: diceText({ ...damage, dice }),
  });
  const damageAt = (total: number) => Math.max(0, total + damage.bonus) * multiplier;
  const hitsAt = (total: number) => hitsPastArmour(target, damageAt(total), arc);
  const rolled = yield* rollTotal(dice, 6, label, hitsAt);
  woundPastArmour(table, target, damageAt(rolled), arc, figure);
  return hitsAt(rolled) > 0;
}

/** A plain attack. With no weapon it does the figure's own damage. */
export const strike = action(
  strikeInput,
  function* (table, figure, input) {
    if (!input.target) refuseIncomplete("tft.refusal.noTarget");
    const target = table.figure(input.target);
    const attack = attackOn(table, figure, target, input);
    const { weapon, manner, charge } = attack;
    if (target === figure) refuse("tft.refusal.self");
    countOutsideDamage(table);
    const participant = beginAttack(table, figure, target, attack);
    if (input.dodging) dodgeFor(table, target);

    table.title = phrase("tft.strike.title", { who: mention(figure), target: mention(target) });
    if (charge !== "none") table.say(`tft.strike.charge.${charge}`, { count: table.settings.attacks.chargeDice });
    const adjDx = adjDxToHit(table, figure);
    const modifier = input.modifier + announceModifiers(table, attack);
    const count = diceToHit(isDodging(table, target.id, manner, input.dodging));
    const blowAt = (total: number) => blowOf(adjDx + modifier, count, total);
    const total = yield* rollTotal(count, 6, "tft.strike.toHit", blowAt);
    const blow = blowAt(total);
    const multiplier = MULTIPLIERS[blow];
    const needed = modifier ? phrase("tft.modified", { score: adjDx, modifier }) : adjDx;
    table.say("tft.strike.rolled", { total, adjDx: forObservers(figure, needed) });
    table.verdict(`tft.strike.${blow}`, undefined, { tone: multiplier ? "good" : "bad" });
    table.report({ type: "attacked", figure: figure.id, target: target.id, hit: multiplier > 0 });
    const fumble = blow === "dropped" || blow === "broken" ? blow : null;
    if (fumble) table.report({ type: "fumbled", figure: figure.id, weapon: fumble });
    if (weapon && (fumble || manner === "thrown")) loseWeapon(weapon, fumble ?? "dropped");

    const wounds = multiplier > 0 && (yield* rollDamage(table, figure, target, attack, multiplier));
    if (participant && wounds && manner === "melee") participant.seat.wounded = target.id;
    if (participant) markDone(participant);
    return askForFizzles(table);
  },
  {
    variants: (_, figure) => [
      {},
      ...figure
        .items("weapon")
        .flatMap(({ id, state }) => [{ weapon: id }, ...(state.thrown ? [{ weapon: id, thrown: true }] : [])]),
    ],
    targets: (table, figure) => ({ target: livingOthers(table, figure) }),
    aiming(_, figure, input) {
      const { manner, reach } = armsOf(figure, input);
      return [manner === "melee" ? { range: reach } : { needsSight: true }];
    },
  },
);

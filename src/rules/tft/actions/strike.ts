import {
  checkSight,
  figureId,
  flag,
  forObservers,
  group,
  itemId,
  mention,
  oneOf,
  phrase,
  refuse,
  refuseIncomplete,
  rollTotal,
  signed,
  whole,
  type Value,
} from "../../core";
import { action, type TftFigure, type TftTable } from "../game";
import { countOutsideDamage } from "../harm/edits";
import { wound } from "../harm/wounds";
import { diceText } from "../lines";
import { ARC_BONUS, arcOf, type Arc } from "../map/facing";
import { blowOf, diceToHit, MULTIPLIERS } from "../rolls/to-hit";
import { askForFizzles } from "../slot/stages";
import { adjDxOf, isProne } from "../stats";
import { checkAdjacent, livingOthers } from "../targets";
import { beginAction } from "../turn/acting";
import { markDone, participantOf } from "../turn/participants";
import { dodgeFor, isDodging } from "./dodge";

/** Nothing that is done to a figure in its own slot lowers this. */
const adjDxToHit = (table: TftTable, { id, state }: TftFigure): number =>
  participantOf(table, id)?.seat.held?.dx ?? adjDxOf(state);

const hitsPastArmour = ({ state }: TftFigure, damage: number): number => Math.max(0, damage - state.armour);

export function woundPastArmour(table: TftTable, victim: TftFigure, damage: number, by?: TftFigure): void {
  const { armour } = victim.state;
  const hits = hitsPastArmour(victim, damage);
  const who = mention(victim);
  if (!hits) return table.say("tft.strike.stopped", { who, damage, armour: forObservers(victim, armour) });
  // The card lists the ST that is lost, so the armour is no secret.
  table.say("tft.strike.wounds", { who, damage, armour, hits });
  wound(table, victim, hits, by);
}

const strikeInput = group({
  target: figureId(),
  weapon: itemId("weapon"),
  modifier: whole(-30, 30),
  dodging: flag(),
  /** The target's arc that it comes from. Where the `map` can't tell, that is the front. */
  from: oneOf(["map", "front", "side", "rear"], "tft.arcs"),
});
type StrikeInput = Value<typeof strikeInput>;

/** With no weapon it is the figure's own. */
const isMissile = (figure: TftFigure, weapon: string): boolean =>
  (weapon ? figure.item("weapon", weapon).state : figure.state.damage).missile;

/** The arc that the map gives a blow. A missile gains nothing by facing. */
export function arcByMap(table: TftTable, figure: TftFigure, input: StrikeInput): Arc | null {
  const target = table.find(input.target);
  return target && !isMissile(figure, input.weapon) ? arcOf(table, target, figure) : null;
}

/** The parent game's limits that a token's place may only seem to break, so they are asked about and never refused. */
function remindOfPosition(table: TftTable, figure: TftFigure, target: TftFigure, missile: boolean): void {
  const data = { who: mention(figure), target: mention(target) };
  // One who has been felled in this very slot still strikes.
  if (!missile && !isProne(figure.state) && (arcOf(table, figure, target) ?? "front") !== "front") {
    table.remind("tft.warning.notInFront", data);
    table.say("tft.strike.notInFront", data, { tone: "warn" });
  }
  if (missile && (participantOf(table, figure.id)?.seat.moved ?? 0) > 1)
    table.remind("tft.warning.movedAndShoots", data);
}

/** A plain attack. With no weapon it does the figure's own damage. */
export const strike = action(
  strikeInput,
  function* (table, figure, input) {
    const who = mention(figure);
    if (!input.target) refuseIncomplete("tft.refusal.noTarget");
    const target = table.figure(input.target);
    const weapon = input.weapon ? figure.item("weapon", input.weapon) : null;
    if (target === figure) refuse("tft.refusal.self");
    countOutsideDamage(table);
    const participant = beginAction(table, figure);
    if (participant?.seat.ran) table.forbid("tft.refusal.ran", { who });
    // One felled in this very slot still strikes.
    if (figure.state.fallen && !participant?.seat.held) table.forbid("tft.refusal.fallen", { who });
    const damage = weapon?.state ?? figure.state.damage;
    if (damage.missile) checkSight(table, figure, target);
    else checkAdjacent(table, figure, target, weapon?.name);
    remindOfPosition(table, figure, target, damage.missile);
    if (input.dodging) dodgeFor(table, target);

    const adjDx = adjDxToHit(table, figure);
    const arc = input.from === "map" ? (arcByMap(table, figure, input) ?? "front") : input.from;
    const modifier = input.modifier + ARC_BONUS[arc];
    const count = diceToHit(isDodging(table, target.id, input.dodging));
    table.title = phrase("tft.strike.title", { who, target: mention(target) });
    if (arc !== "front") table.say(`tft.strike.from.${arc}`, { bonus: signed(ARC_BONUS[arc]) });
    const blowAt = (total: number) => blowOf(adjDx + modifier, count, total);
    const total = yield* rollTotal(count, 6, "tft.strike.toHit", blowAt);
    const blow = blowAt(total);
    const multiplier = MULTIPLIERS[blow];
    const needed = modifier ? phrase("tft.modified", { score: adjDx, modifier }) : adjDx;
    table.say("tft.strike.rolled", { total, adjDx: forObservers(figure, needed) });
    table.verdict(`tft.strike.${blow}`, undefined, { tone: multiplier ? "good" : "bad" });
    table.report({ type: "attacked", figure: figure.id, target: target.id, hit: multiplier > 0 });
    if (blow === "dropped" || blow === "broken") table.report({ type: "fumbled", figure: figure.id, weapon: blow });

    if (multiplier) {
      const label = phrase("tft.strike.damage", {
        weapon: weapon?.name ?? phrase("tft.fields.damage.label"),
        dice: diceText(damage),
      });
      const damageAt = (total: number) => Math.max(0, total + damage.bonus) * multiplier;
      const rolled = yield* rollTotal(damage.dice, 6, label, (total) => hitsPastArmour(target, damageAt(total)));
      woundPastArmour(table, target, damageAt(rolled), figure);
    }
    if (participant) markDone(participant);
    return askForFizzles(table);
  },
  {
    variants: (_, figure) => [{}, ...figure.items("weapon").map(({ id }) => ({ weapon: id }))],
    targets: (table, figure) => ({ target: livingOthers(table, figure) }),
    aiming: (_, figure, { weapon }) => [isMissile(figure, weapon) ? { needsSight: true } : { range: 1 }],
  },
);

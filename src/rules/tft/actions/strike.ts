import {
  figureId,
  flag,
  forObservers,
  group,
  itemId,
  mention,
  phrase,
  refuse,
  refuseIncomplete,
  rollTotal,
  whole,
} from "../../core";
import { action, type TftFigure, type TftTable } from "../game";
import { countOutsideDamage } from "../harm/edits";
import { wound } from "../harm/wounds";
import { diceText } from "../lines";
import { blowOf, diceToHit, MULTIPLIERS } from "../rolls/to-hit";
import { askForFizzles } from "../slot/stages";
import { adjDxOf } from "../stats";
import { checkAdjacent, livingOthers } from "../targets";
import { beginAction } from "../turn/acting";
import { markDone, participantOf } from "../turn/participants";
import { dodgeFor, isDodging } from "./dodge";

/** Nothing that is done to a figure in its own slot lowers this. */
const adjDxToHit = (table: TftTable, { id, state }: TftFigure): number =>
  participantOf(table, id)?.seat.held?.dx ?? adjDxOf(state);

const hitsPastArmour = ({ state }: TftFigure, damage: number): number => Math.max(0, damage - state.armour);

function woundPastArmour(table: TftTable, victim: TftFigure, damage: number): void {
  const { armour } = victim.state;
  const hits = hitsPastArmour(victim, damage);
  const who = mention(victim);
  if (!hits) return table.say("tft.strike.stopped", { who, damage, armour: forObservers(victim, armour) });
  // The card lists the ST that is lost, so the armour is no secret.
  table.say("tft.strike.wounds", { who, damage, armour, hits });
  wound(table, victim, hits);
}

/** A plain attack. With no weapon it does the figure's own damage. */
export const strike = action(
  group({ target: figureId(), weapon: itemId("weapon"), modifier: whole(-30, 30), dodging: flag() }),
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
    if (!damage.missile) checkAdjacent(table, figure, target, weapon?.name);
    if (input.dodging) dodgeFor(table, target);

    const adjDx = adjDxToHit(table, figure);
    const count = diceToHit(isDodging(table, target.id, input.dodging));
    table.title = phrase("tft.strike.title", { who, target: mention(target) });
    const blowAt = (total: number) => blowOf(adjDx + input.modifier, count, total);
    const total = yield* rollTotal(count, 6, "tft.strike.toHit", blowAt);
    const blow = blowAt(total);
    const multiplier = MULTIPLIERS[blow];
    const needed = input.modifier ? phrase("tft.modified", { score: adjDx, modifier: input.modifier }) : adjDx;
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
      woundPastArmour(table, target, damageAt(rolled));
    }
    if (participant) markDone(participant);
    return askForFizzles(table);
  },
  {
    variants: (_, figure) => [{}, ...figure.items("weapon").map(({ id }) => ({ weapon: id }))],
    targets: (table, figure) => ({ target: livingOthers(table, figure) }),
  },
);

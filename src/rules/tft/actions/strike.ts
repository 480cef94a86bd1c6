import {
  flag,
  forObservers,
  group,
  mention,
  phrase,
  refuse,
  refuseIncomplete,
  roll,
  sum,
  text,
  whole,
} from "../../core";
import { action, type TftFigure, type TftTable } from "../game";
import { countOutsideDamage, wound } from "../harm/wounds";
import { diceText } from "../lines";
import { blowOf, diceToHit, MULTIPLIERS } from "../rolls/to-hit";
import { askForFizzles } from "../slot/stages";
import { adjDxOf } from "../stats";
import { livingOthers } from "../targets";
import { beginAction } from "../turn/acting";
import { markDone, participantOf } from "../turn/participants";

/** Nothing that is done to a figure in its own slot lowers this. */
export const adjDxToHit = (table: TftTable, { id, state }: TftFigure): number =>
  participantOf(table, id)?.seat.held?.dx ?? adjDxOf(state);

function woundPastArmour(table: TftTable, victim: TftFigure, damage: number): void {
  const { armour } = victim.state;
  const hits = Math.max(0, damage - armour);
  table.say(hits ? "tft.strike.wounds" : "tft.strike.stopped", {
    who: mention(victim),
    damage,
    armour: forObservers(victim, armour),
    hits: forObservers(victim, hits),
  });
  if (hits) wound(table, victim, hits);
}

/** A plain attack. With no weapon it does the figure's own damage. */
export const strike = action(
  group({ target: text(), weapon: text(), modifier: whole(-30, 30), dodging: flag() }),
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

    const adjDx = adjDxToHit(table, figure);
    const count = diceToHit(input.dodging);
    table.title = phrase("tft.strike.title", { who, target: mention(target) });
    const total = sum(yield* roll(count, 6, "tft.strike.toHit"));
    const blow = blowOf(adjDx + input.modifier, count, total);
    const multiplier = MULTIPLIERS[blow];
    const needed = input.modifier ? phrase("tft.modified", { score: adjDx, modifier: input.modifier }) : adjDx;
    table.say("tft.strike.rolled", { total, adjDx: forObservers(figure, needed) });
    table.verdict(`tft.strike.${blow}`, undefined, { tone: multiplier ? "good" : "bad" });
    table.report({ type: "attacked", figure: figure.id, target: target.id, hit: multiplier > 0 });

    if (multiplier) {
      const damage = weapon?.state ?? figure.state.damage;
      const label = phrase("tft.strike.damage", {
        weapon: weapon?.name ?? phrase("tft.fields.damage.label"),
        dice: diceText(damage),
      });
      woundPastArmour(table, target, Math.max(0, sum(yield* roll(damage.dice, 6, label)) + damage.bonus) * multiplier);
    }
    if (participant) markDone(participant);
    return askForFizzles(table);
  },
  {
    variants: (_, figure) => [{}, ...figure.items("weapon").map(({ id }) => ({ weapon: id }))],
    targets: (table, figure) => ({ target: livingOthers(table, figure) }),
  },
);

import { flag, forObservers, group, mention, phrase, refuse, roll, sum, text, whole, type Play } from "../../core";
import { diceText } from "../items";
import { action } from "../game";
import { noticeWounds, strikeBody } from "../harm/wounds";
import { finish } from "../turn/participants";
import { blowOf, MULTIPLIERS } from "../rolls/wills";
import { adjDxOf } from "../stats";
import { askFizzles } from "../slot/stages";
import { takeTurn } from "../turns";

/** A plain attack. With no weapon it does the figure's own damage. */
export const strike = action(
  group({ target: text(), weapon: text(), modifier: whole(-30, 30), dodging: flag() }),
  function* (table, figure, input): Play {
    const who = mention(figure);
    if (!input.target) refuse("tft.refusal.noTarget");
    const target = table.figure(input.target);
    const weapon = input.weapon ? figure.item("weapon", input.weapon) : null;
    if (target === figure) refuse("tft.refusal.self");
    noticeWounds(table);
    const place = takeTurn(table, figure);
    if (place?.seat.ran) table.forbid("tft.refusal.ran", { who });
    // One felled in this very slot still strikes.
    if (figure.state.fallen && !place?.seat.held) table.forbid("tft.refusal.fallen", { who });

    const damage = weapon?.state ?? figure.state.damage;
    const adjDx = place?.seat.held?.dx ?? adjDxOf(figure.state);
    const count = input.dodging ? 4 : 3;
    table.title = phrase("tft.strike.title", { who, target: mention(target) });
    const total = sum(yield* roll(count, 6, "tft.strike.toHit"));
    const blow = blowOf(adjDx + input.modifier, count, total);
    const times = MULTIPLIERS[blow];
    const needed = input.modifier ? phrase("tft.modified", { score: adjDx, modifier: input.modifier }) : adjDx;
    table.say("tft.strike.rolled", { total, adjDx: forObservers(figure, needed) });
    table.verdict(`tft.strike.${blow}`, undefined, { tone: times ? "good" : "bad" });
    if (times) {
      const label = phrase("tft.strike.damage", {
        weapon: weapon?.name ?? phrase("tft.fields.damage.label"),
        dice: diceText(damage),
      });
      strikeBody(table, target, Math.max(0, sum(yield* roll(damage.dice, 6, label)) + damage.bonus) * times);
    }
    if (place) finish(place);
    return askFizzles(table);
  },
);

import {
  ask,
  forObservers,
  group,
  mention,
  phrase,
  refuse,
  sum,
  whole,
  type Offer,
  type OldStage,
  type PhraseData,
  type Play,
} from "../../core";
import { sayGathered } from "../rounds";
import { declaration, declare, type Casting } from "./checks";
import { dispelOffers, type Rolled } from "../powers/dispel";
import { showReach, takeEffect } from "../powers/effects";
import { action, MOST_DICE, oldStage, type Field, type Gear, type NetEpic, type Unit } from "../game";
import { destroy } from "../battle/losses";
import { carriedBacklash, faceNeeded, fatalBacklash, rollDispel, rollPower } from "../powers/rolls";
import { gearOf, isDestroyed, isPsyker, orkDice, spend, unusedDice } from "../stats";

/** A power that has been rolled and may yet be dispelled, and those declared after it. */
export interface Pending extends Rolled {
  gear: Gear;
  rest: Casting[];
}

function announce(table: Field, casterId: string, { name, target, point, distance }: Casting): void {
  const words: PhraseData = { power: name, target: target ?? point, distance: distance ?? 0 };
  const how = target?.who === casterId ? "onSelf" : distance === null ? "at" : "atDistance";
  table.heading(`netepic.card.${how}`, words);
}

function sufferBacklash(table: Field, caster: Unit, count: number): void {
  const { state } = caster;
  const fatal = fatalBacklash(state, table.settings.backlash);
  if (fatal === null) {
    if (count && table.settings.backlash !== "off") table.say("netepic.card.runestones", {}, { tone: "quiet" });
    return;
  }
  state.backlash = Math.min(999, state.backlash + count);
  if (count) {
    table.say("netepic.card.backlash", { count }, { tone: "warn" });
    table.say("netepic.card.backlashTotal", { total: state.backlash, fatal }, { tone: "quiet", only: caster.id });
  }
  if (state.backlash >= fatal) destroy(table, caster, "netepic.card.overwhelmed");
}

/** Rolls the next declared power, or fizzles all that are left if the psyker has fallen. */
function* castNext(table: Field, casterId: string, gear: Gear, [casting, ...rest]: Casting[]): Play {
  if (!casting) return;
  const unit = table.find(casterId);
  if (!unit || isDestroyed(unit.state)) {
    for (const { name } of [casting, ...rest]) table.verdict("netepic.card.fizzles", { power: name }, { tone: "bad" });
    return;
  }
  const { mastery, side, greyKnights, stands } = unit.state;
  const caster = { ...mention(unit), mastery, knights: greyKnights ? stands.value : 0 };
  const { difficulty } = casting.power;
  const needs = faceNeeded(difficulty, gear);
  const label = phrase(`netepic.card.${needs < difficulty ? "gearRoll" : "powerRoll"}`, {
    needs,
    difficulty,
    gear: difficulty - needs,
  });
  announce(table, casterId, casting);
  const { successes, backlash } = yield* rollPower(casting.dice, needs, label);
  table.verdict("netepic.card.successes", { count: successes }, { tone: successes ? "good" : "bad" });
  if (successes) showReach(table, casting, successes);
  sufferBacklash(table, unit, backlash);
  return yield* resolve(table, { caster, side, casting, successes, gear, rest });
}

/** Waits for whoever may still dispel; then the power takes effect and the activation goes on. */
function* resolve(table: Field, pending: Pending, among?: readonly Offer[]): Play {
  const { caster, casting, successes, gear, rest } = pending;
  const offers = successes ? dispelOffers(table, pending, among) : [];
  if (offers.length) return ask(dispel, pending, offers, `${rest.length}`);
  if (successes) yield* takeEffect(table, caster, casting, successes);
  return yield* castNext(table, caster.who, gear, rest);
}

export const activate = action(declaration, function* (table, caster, input): Play {
  const castings = declare(table, caster, input);
  const { state } = caster;
  const gear = gearOf(caster.allItems);
  const count = sum(castings.map(({ dice }) => dice));
  spend(caster, count);
  state.declared = true;
  state.backlash = carriedBacklash(state, table.settings.backlash);
  if (orkDice(state)) sayGathered(table, caster);
  table.say("netepic.card.declares", {
    who: mention(caster),
    powers: castings.map(({ name, dice }) => phrase("netepic.card.dealt", { power: name, count: dice })),
  });
  if (state.dice.value)
    table.say("netepic.card.keeps", { count: state.dice.value }, { tone: "quiet", only: caster.id });
  return yield* castNext(table, caster.id, gear, castings);
});

export const dispel: OldStage<NetEpic, Pending, { dice: number }> = oldStage({
  id: "dispel",
  input: group({ dice: whole(1, MOST_DICE) }),
  *answer(table, pending: Pending, reply, { dice }): Play {
    const unit = table.figure(reply.who);
    const who = mention(unit);
    const has = unusedDice(unit);
    if (!isPsyker(unit.state)) refuse("netepic.refusal.cannotDispel", { who });
    if (dice > has) refuse("netepic.refusal.tooManyDice", { who, count: dice, has: forObservers(unit, has) });
    spend(unit, dice);
    table.expose(unit);
    const { caster, casting } = pending;
    const label = phrase("netepic.card.dispelRoll", {
      who,

      needs: forObservers({ id: caster.who }, caster.mastery),
    });
    const successes = yield* rollDispel(dice, caster.mastery, pending.successes, label);
    const count = pending.successes - successes;
    if (successes === 0) table.verdict("netepic.card.dispelled", { power: casting.name }, { tone: "bad" });
    else if (count === 0) table.say("netepic.card.holds", { who });
    else {
      table.say("netepic.card.cancels", { who, count, left: successes }, { tone: "warn" });
      showReach(table, casting, successes);
    }
    return yield* resolve(table, { ...pending, successes }, reply.rest);
  },
  pass: (table, pending, reply) => resolve(table, pending, reply.rest),
});

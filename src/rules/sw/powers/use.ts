// Using a power, from the psychic's saving throw to the target's.
import type { Ground, Rolling, Tasks, Value } from "../../core";
import { figureId, flag, group, itemId, maybe, number, optional, pick, text } from "../../core";
import { figureExists, figureInPlay, mention, phrase, refuse } from "../../core";
import { forbidDead } from "../character/checks";
import { adjustmentFields, adjustments } from "../character/d20";
import { rollSave } from "../character/saves";
import { spellOf } from "../charts";
import { spellName } from "../figure";
import { action, stage, type SwFigure, type SwTable } from "../game";
import { power as powerShape, type Power } from "../items";
import { who } from "../lines";
import { barringAffliction, isDead, pointsLost } from "../stats";
import { checkSpellRange, powerTargets } from "../targets";
import { testConcentration } from "./concentration";
import { checkEffort, makeEffort, prepareEffort } from "./effort";
import { castAs, rollOwnDice } from "./spells";

/** One use of a power, with all that is needed to finish it if the item is deleted. `id` and `name` are the item's. */
export const powerUse = group({
  psychic: text(),
  level: number(),
  target: text(),
  id: text(),
  name: text(),
  power: pick(powerShape, ["key", "sustained", "dice"]),
  spell: maybe(spellName),
  /** The psychic was out of play once it was paid for, as by a last point of fuel. It works all the same. */
  psychicOut: optional(flag()),
  /** The psychic takes the target to be willing, though its owner decides. */
  willing: optional(flag()),
});
type PowerUse = Value<typeof powerUse>;

const STOPPED_BY_MIND_SHIELD = ["clairaudience", "clairvoyance", "empathy", "mindReading"];

export const canBeShielded = ({ key }: Power): boolean => STOPPED_BY_MIND_SHIELD.includes(key);

const isShielded = ({ state }: SwFigure, used: Power): boolean =>
  canBeShielded(used) && !state.defeated && state.held.some(({ power }) => power === "mindShield");

/** Whether a target gets a saving throw, unless it is willing. */
export const canResist = ({ state }: SwFigure, { resisted }: Power): boolean => resisted && !isDead(state);

function reportUse(table: SwTable, { psychic, name }: PowerUse, result: "worked" | "failed" | "stopped"): void {
  table.report({ type: "powerUsed", figure: psychic, power: name, result });
}

function* takeEffect(table: SwTable, used: PowerUse): Rolling<Tasks> {
  const { id, name, power, spell, level, target } = used;
  const psychic = table.find(used.psychic);
  const subject = table.find(target || used.psychic) ?? null;
  reportUse(table, used, "worked");
  if (target && subject) table.report({ type: "affected", figure: target, power: name });
  if (spell) yield* castAs(table, spell, level, subject);
  // With no target, a power's damage is only a number: it never falls on the psychic by default.
  const wounded = yield* rollOwnDice(table, power.dice, target || power.dice.does === "heal" ? subject : null);

  const able = psychic && !isDead(psychic.state) && !barringAffliction(psychic.state, table.time);
  if (able && power.sustained && !spellOf(spell).instant) {
    const held = { id, name, power: power.key, spell, subject: subject?.id ?? "" };
    psychic.state.held = [...psychic.state.held.filter((each) => each.id !== id), held];
    table.say("sw.card.lasts", who(psychic), { tone: "quiet" });
  }
  if (wounded && subject) return testConcentration(subject);
}

const psychicGround = (table: SwTable, { psychic, psychicOut }: PowerUse): Ground =>
  (psychicOut ? figureExists : figureInPlay)(table, psychic);

function comeToNothing(table: SwTable, used: PowerUse): void {
  reportUse(table, used, "stopped");
  table.say("sw.card.noEffect", { power: used.name });
}

export const resist = stage("resist", {
  data: powerUse,
  input: adjustments,
  lasts: "action",
  // Silence isn't consent.
  settlesByAnswer: true,
  offers(table, { target, name, spell }) {
    const power = spell ? phrase("sw.offer.usedAs", { power: name, spell: phrase(`sw.spells.${spell}`) }) : name;
    return [{ who: target, prompt: phrase("sw.offer.resist", { ...who(table.figure(target)), power }) }];
  },
  restsOn: (table, used) => [psychicGround(table, used)],
  *answer(table, used, id, input) {
    const resisted = yield* rollSave(table, table.figure(id), "resist", input);
    return resisted ? reportUse(table, used, "stopped") : yield* takeEffect(table, used);
  },
  pass(table, used, id) {
    // A target that is marked Defeated passes, whatever has become of the psychic.
    if (!psychicGround(table, used).holds) return comeToNothing(table, used);
    // By itself, "passes" would read as a save that was made.
    table.say("sw.card.unresisted", who(table.figure(id)));
    return takeEffect(table, used);
  },
  lapse: comeToNothing,
});

/** Whether the sender's word that a target is willing counts: only its owner's or the GM's does. */
const speaksFor = (table: SwTable, target: SwFigure): boolean => table.sender.mayAnswer(target.id, resist.id);

/** Each power, as each spell that it works as. */
const powerVariants = (_: SwTable, psychic: SwFigure) =>
  psychic
    .items("power")
    .flatMap(({ id, state: { spells } }) => (spells.length ? spells : [null]).map((spell) => ({ power: id, spell })));

export const use = action(
  group({ power: itemId("power"), spell: maybe(spellName), target: figureId(), willing: flag(), ...adjustmentFields }),
  function* (table, psychic, input): Rolling<Tasks> {
    const { id, name, state: power } = psychic.item("power", input.power);
    const spell = input.spell ?? power.spells[0] ?? null;
    if (spell && !power.spells.includes(spell)) refuse("sw.refusal.wrongSpell", { power: name });
    const target = input.target && input.target !== psychic.id ? table.figure(input.target) : null;
    table.title = phrase("sw.card.title", { power: name });
    if (target) {
      forbidDead(table, target);
      table.say("sw.card.usesOn", { ...who(psychic), target: mention(target) });
      checkSpellRange(table, psychic, target, spell);
    }
    checkEffort(table, psychic);
    const isWasted = spell === "cureWounds" && !target && !pointsLost(psychic.state, "hitPoints");
    if (isWasted) table.remind("sw.warning.unhurt", who(psychic));
    if (!(yield* prepareEffort(table, psychic))) return;

    const used = { psychic: psychic.id, level: psychic.state.level, target: target?.id ?? "", id, name, power, spell };
    const { success, injured } = yield* makeEffort(table, psychic, "use", input);
    if (!success) {
      reportUse(table, used, "failed");
      return injured ? testConcentration(psychic) : [];
    }
    if (target && isShielded(target, power)) {
      reportUse(table, used, "stopped");
      return table.say("sw.card.shielded", who(target), { tone: "warn" });
    }
    if (!target || !canResist(target, power) || (input.willing && speaksFor(table, target))) {
      return yield* takeEffect(table, used);
    }
    if (input.willing) table.say("sw.card.takenAsWilling", { ...who(psychic), target: mention(target) });
    const psychicOut = !figureInPlay(table, psychic.id).holds;
    return [resist({ ...used, psychicOut, ...(input.willing && { willing: true }) })];
  },
  { variants: powerVariants, targets: powerTargets },
);

// Using a power, from the psychic's saving throw to the target's.
import type { Rolling, Tasks } from "../../core";
import { figureInPlay, mention, phrase, refuse } from "../../core";
import { forbidDead } from "../character/checks";
import { action, type SwFigure, type SwTable } from "../game";
import { who } from "../lines";
import { pointsLost } from "../stats";
import { checkSpellRange } from "../targets";
import { aiming, spellIn, useInput, useTargets } from "./aim";
import { testConcentration } from "./concentration";
import { charmCrowd, crowdAround } from "./crowd";
import { reportUse, takeEffect } from "./effect";
import { checkEffort, makeEffort, prepareEffort } from "./effort";
import { checkDestination } from "./moving";
import { canResist, resist } from "./resist";
import { isShielded } from "./shield";

/** Whether the sender's word that a target is willing counts: only its owner's or the GM's does. */
const speaksFor = (table: SwTable, target: SwFigure): boolean => table.sender.mayAnswer(target.id, resist.id);

/** Each power, as each spell that it works as. */
const powerVariants = (_: SwTable, psychic: SwFigure) =>
  psychic
    .items("power")
    .flatMap(({ id, state: { spells } }) => (spells.length ? spells : [null]).map((spell) => ({ power: id, spell })));

export const use = action(
  useInput,
  function* (table, psychic, input): Rolling<Tasks> {
    const { id, name, state: power } = psychic.item("power", input.power);
    const spell = spellIn(psychic, input);
    if (spell && !power.spells.includes(spell)) refuse("sw.refusal.wrongSpell", { power: name });
    const target = input.target && input.target !== psychic.id ? table.figure(input.target) : null;
    table.title = phrase("sw.card.title", { power: name });
    if (target) {
      forbidDead(table, target);
      table.say("sw.card.usesOn", { ...who(psychic), target: mention(target) });
      checkSpellRange(table, psychic, target, spell);
    }
    const { at: point } = input;
    if (point) checkDestination(table, psychic, target ?? psychic, spell, point);
    checkEffort(table, psychic);
    const isWasted = spell === "cureWounds" && !target && !pointsLost(psychic.state, "hitPoints");
    if (isWasted) table.remind("sw.warning.unhurt", who(psychic));
    if (!(yield* prepareEffort(table, psychic))) return;

    const aim = { target: target?.id ?? "", ...(point && { point }) };
    const used = { psychic: psychic.id, level: psychic.state.level, id, name, power, spell, ...aim };
    const { success, injured } = yield* makeEffort(table, psychic, "use", input);
    if (!success) {
      reportUse(table, used, "failed");
      return injured ? testConcentration(psychic) : [];
    }
    if (target && isShielded(target, power)) {
      reportUse(table, used, "stopped");
      return table.say("sw.card.shielded", who(target), { tone: "warn" });
    }
    const psychicOut = !figureInPlay(table, psychic.id).holds;
    const crowd = spell === "charmCrowd" && crowdAround(table, psychic, target, input.spared);
    if (crowd) return yield* charmCrowd(table, psychic, { ...used, psychicOut }, crowd, power.resisted);
    if (!target || !canResist(target, power) || (input.willing && speaksFor(table, target))) {
      return yield* takeEffect(table, used);
    }
    if (input.willing) table.say("sw.card.takenAsWilling", { ...who(psychic), target: mention(target) });
    return [resist({ ...used, psychicOut, ...(input.willing && { willing: true }) })];
  },
  { variants: powerVariants, targets: useTargets, aiming },
);

import { ask, flag, group, maybe, mention, phrase, refuse, text, type Play, type Rolling } from "../core";
import { shake } from "./concentration";
import { checkAlive, checkEffort, exert, prepare } from "./effort";
import type { Adjustments, Power, SwFigure, SwTable } from "./game";
import { action, adjustments, oldStage, spellName } from "./game";
import { d20 } from "./saves";
import { castAs, ownDice } from "./spells";
import { adjustmentOf, barOf, isDead, saveOf } from "./standing";
import { tellSave, who } from "./telling";
import { spellOf, type SpellName } from "./white-box";

/** A power that has worked, with all that is needed to finish it. */
interface Manifest {
  psychic: string;
  level: number;
  target: string;
  id: string;
  name: string;
  power: Pick<Power, "key" | "sustained" | "dice">;
  spell: SpellName | null;
}

/** The powers that a Mind Shield turns away. */
const PRYING = ["clairaudience", "clairvoyance", "empathy", "mindReading"];

function* takeEffect(table: SwTable, { id, name, power, spell, level, ...ids }: Manifest): Play {
  const psychic = table.find(ids.psychic);
  const subject = table.find(ids.target || ids.psychic) ?? null;
  if (spell) yield* castAs(table, spell, level, subject);
  // With no target, a power's damage is only a number: it never falls on the psychic by default.
  const wounded = yield* ownDice(table, power.dice, ids.target || power.dice.does === "heal" ? subject : null);

  const able = psychic && !isDead(psychic.state) && !barOf(psychic.state, table.time);
  if (able && power.sustained && !spellOf(spell).instant) {
    const held = { id, name, power: power.key, spell, subject: subject?.id ?? "" };
    psychic.state.held = [...psychic.state.held.filter((each) => each.id !== id), held];
    table.say("sw.card.lasts", who(psychic), { tone: "quiet" });
  }
  return shake(wounded && subject ? [subject] : []);
}

function* savingThrow(table: SwTable, figure: SwFigure, input: Adjustments, verdicts: string): Rolling<boolean> {
  const modifier = adjustmentOf(figure.state, table.time, input);
  const thrown = yield* d20(modifier, saveOf(figure.state), phrase("sw.dice.saveOf", who(figure)));
  const { success } = thrown;
  tellSave(table, figure, thrown, { modifier });
  table.verdict(`${verdicts}.${success ? "made" : "failed"}`, who(figure), { tone: success ? "good" : "bad" });
  return success;
}

export const resist = oldStage({
  id: "resist",
  input: group(adjustments),
  *answer(table, manifest: Manifest, reply, input): Play {
    if (yield* savingThrow(table, table.figure(reply.who), input, "sw.card.resist")) return;
    return yield* takeEffect(table, manifest);
  },
  pass(table, manifest, reply) {
    // By itself, "passes" would read as a save that was made.
    const target = table.find(reply.who);
    if (target) table.say("sw.card.unresisted", who(target));
    return takeEffect(table, manifest);
  },
});

export const save = action(group(adjustments), function* (table, figure, input) {
  checkAlive(figure);
  yield* savingThrow(table, figure, input, "sw.card.save");
});

/** Refuses a target beyond the spell's range. False if there is a range and it can't be measured. */
function measure(table: SwTable, psychic: SwFigure, target: SwFigure, spell: SpellName | null): boolean {
  const { range } = spellOf(spell);
  if (range === undefined) return true;
  const distance = table.distance(psychic, target);
  if (distance !== null && distance > range) table.forbid("sw.refusal.tooFar", { ...who(target), distance, range });
  return distance !== null;
}

export const use = action(
  group({ power: text(), spell: maybe(spellName), target: text(), willing: flag(), ...adjustments }),
  function* (table, psychic, input): Play {
    const { id, name, state: power } = psychic.item("power", input.power);
    const spell = input.spell ?? power.spells[0] ?? null;
    if (spell && !power.spells.includes(spell)) refuse("sw.refusal.wrongSpell", { power: name });
    const target = input.target && input.target !== psychic.id ? table.figure(input.target) : null;
    if (target && isDead(target.state)) table.forbid("sw.refusal.dead", who(target));
    const measured = !target || measure(table, psychic, target, spell);
    checkEffort(table, psychic);

    table.title = phrase("sw.card.title", { power: name });
    if (target) table.say("sw.card.usesOn", { ...who(psychic), target: mention(target) });
    if (!measured) table.say("sw.card.unmeasured", { range: spellOf(spell).range ?? 0 }, { tone: "quiet" });
    if (!(yield* prepare(table, psychic))) return;
    const { success, injured } = yield* exert(table, psychic, input, "sw.card.use");
    if (!success) return shake(injured ? [psychic] : []);

    if (target && PRYING.includes(power.key) && target.state.held.some((held) => held.power === "mindShield")) {
      return table.say("sw.card.shielded", who(target), { tone: "warn" });
    }
    const { key, sustained, dice } = power;
    const manifest = {
      psychic: psychic.id,
      level: psychic.state.level,
      target: target?.id ?? "",
      id,
      name,
      power: { key, sustained, dice },
      spell,
    };
    if (!target || input.willing || !power.resisted || isDead(target.state)) return yield* takeEffect(table, manifest);
    return ask(resist, manifest, [
      { who: target.id, prompt: phrase("sw.offer.resist", { ...who(target), power: name }) },
    ]);
  },
);

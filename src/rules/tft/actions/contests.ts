import { ask, forObservers, group, mention, oneOf, phrase, refuse, text, whole, type Play } from "../../core";
import { action, oldStage, type TftTable } from "../game";
import { defenderDice, DICE, outcomeOf, tell, test, TONES, X, type Named, type Test } from "../rolls/wills";
import { ATTRIBUTES, isDown, willOf } from "../stats";
import { forfeit } from "../turns";
import { checkRange } from "../slot/showing";

export const attributeTest = action(
  group({ attribute: oneOf(["iq", "st", "adjDx", "psi"], "tft.stats"), dice: DICE, modifier: whole(-30, 30) }),
  function* (table, figure, { attribute, dice, modifier }): Play {
    const score = ATTRIBUTES[attribute](figure.state);
    table.title = phrase("tft.test.title", { dice, stat: phrase(`tft.stats.${attribute}`) });
    const result = yield* test(score + modifier, dice);
    if (modifier)
      table.say("tft.test.needs", { score: forObservers(figure, phrase("tft.modified", { score, modifier })) });
    tell(table, result, attribute, figure);
    table.verdict(result.made ? "tft.test.success" : "tft.test.failure", {}, { tone: result.made ? "good" : "bad" });
  },
);

/** The defender's extra dice in each kind of battle. */
export const PRESETS = { even: 0, harder: 1, demon: -2, infernate: 0 };

interface Battle {
  attacker: Named;
  attack: Test;
  defender: Named | null;
  will: number;
  dice: number;
  stat: string;
}

function* resolve(table: TftTable, { attacker, attack, defender, will, dice, stat }: Battle): Play {
  const defence = yield* test(will, dice, defender ?? undefined);
  tell(table, defence, stat, defender ?? undefined);
  const outcome = outcomeOf(attack.made, defence.made);
  const words = { who: mention(attacker), target: defender ? mention(defender) : phrase("tft.wills.opponent") };
  table.verdict(`tft.wills.${outcome}`, words, { tone: TONES[outcome] });
}

export const resist = oldStage({
  id: "resist",
  input: group({}),
  answer: (table, battle: Battle) => resolve(table, battle),
  pass: (table, battle) => resolve(table, battle),
});

export const willsInput = group({
  /** Empty for an opponent with no sheet, who rolls against `against`. */
  target: text(),
  against: whole(0, 99, 12),
  preset: oneOf(["even", "harder", "demon", "infernate"], "tft.presets"),
  extra: whole(-7, 12),
  x: X,
});

export const wills = action(willsInput, function* (table, figure, { target: id, against, preset, extra, x }): Play {
  const target = id ? table.figure(id) : null;
  const touch = preset === "infernate";
  const stat = touch ? "psi" : "iq";
  const dice = defenderDice({ x, offset: PRESETS[preset] + extra });
  if (target === figure) refuse("tft.refusal.self");
  if (isDown(figure.state)) table.forbid("tft.refusal.down", { who: mention(figure) });
  if (target && touch) checkRange(table, figure, target, true);
  forfeit(table, figure);
  table.title = phrase("tft.wills.title", { x, dice, stat: phrase(`tft.stats.${stat}`) });
  const attack = yield* test(willOf(figure.state, touch), x, figure);
  tell(table, attack, stat, figure);
  const named = ({ id, name }: Named) => ({ id, name });
  const will = target ? willOf(target.state, touch) : against;
  const battle = { attacker: named(figure), attack, defender: target && named(target), will, dice, stat };
  if (!target) return yield* resolve(table, battle);
  const prompt = phrase("tft.ask.resist", { who: mention(target), count: dice });
  const choices = [{ label: phrase("tft.stages.resist"), input: {} }];
  return ask(resist, battle, [{ who: target.id, prompt, choices, pass: phrase("tft.pass.resist") }]);
});

// Rolls made from the sheet, outside the cards.
import {
  figureId,
  figureInPlay,
  flag,
  forObservers,
  ground,
  group,
  isDefeated,
  keysOf,
  maybe,
  mention,
  nothing,
  number,
  oneOf,
  phrase,
  refuse,
  text,
  whole,
  type Rolling,
  type Value,
} from "../../core";
import { action, stage, type TftFigure, type TftTable } from "../game";
import { announceWills, writeRoll } from "../lines";
import { DICE, rollAgainst } from "../rolls/attribute";
import { defenderDice, outcomeOf, X, type Wills } from "../rolls/wills";
import { ATTRIBUTES, isDown, willOf, willStat } from "../stats";
import { checkReach, livingOthers } from "../targets";
import { checkAlive, checkNotStruggling, forfeitAttack } from "../turn/acting";
import { struggle } from "./demon";

const attributeShape = oneOf(["iq", "st", "adjDx", "psi"], "tft.stats");

export const attributeTest = action(
  group({ attribute: attributeShape, dice: DICE, modifier: whole(-30, 30) }),
  function* (table, figure, { attribute, dice, modifier }) {
    checkAlive(table, figure);
    const score = ATTRIBUTES[attribute](figure.state);
    table.title = phrase("tft.test.title", { dice, stat: phrase(`tft.stats.${attribute}`) });
    const result = yield* rollAgainst(score + modifier, dice);
    const { made } = result;
    if (modifier) {
      table.say("tft.test.needs", { score: forObservers(figure, phrase("tft.modified", { score, modifier })) });
    }
    writeRoll(table, figure, attribute, result);
    table.verdict(made ? "tft.test.success" : "tft.test.failure", {}, { tone: made ? "good" : "bad" });
    table.report({ type: "attributeRolled", figure: figure.id, attribute, made });
  },
  { anytime: true, variants: () => attributeShape.values.map((attribute) => ({ attribute })) },
);

const rollerShape = group({ id: text(), name: text() });
const rollerOf = ({ id, name }: TftFigure) => ({ id, name });

/** A Battle of Wills in which the attacker has rolled. `will` and `dice` are the defender's. */
export const halfFought = group({
  attacker: rollerShape,
  attack: group({ made: flag(), total: number(), count: number(), attribute: number() }),
  /** Null for an opponent with no sheet, who isn't asked. */
  defender: maybe(rollerShape),
  will: number(),
  dice: number(),
  stat: attributeShape,
});

function* rollDefence(table: TftTable, battle: Value<typeof halfFought>): Rolling<void> {
  const { attacker, attack, defender, will, dice, stat } = battle;
  const defence = yield* rollAgainst(will, dice, defender);
  writeRoll(table, defender, stat, defence);
  announceWills(table, attacker, defender, outcomeOf(attack.made, defence.made));
}

export const resist = stage("resist", {
  data: halfFought,
  input: nothing,
  lasts: "action",
  offers(_, { defender, dice }) {
    if (!defender) return [];
    const prompt = phrase("tft.ask.resist", { who: mention(defender), count: dice });
    const choices = [{ label: phrase("tft.stages.resist"), input: {} }];
    return [
      { who: defender.id, prompt, choices, pass: phrase("tft.pass.resist"), standing: [{ name: "resistAtOnce" }] },
    ];
  },
  restsOn(table, { attacker }) {
    const figure = table.find(attacker.id);
    const isAwake = !figure || !isDown(figure.state);
    return [figureInPlay(table, attacker.id), ground(isAwake, "tft.harm.unconscious", { who: mention(attacker) })];
  },
  answer: rollDefence,
  pass: (table, battle, who) => (figureInPlay(table, who).holds ? rollDefence(table, battle) : []),
  lapse: () => [],
  otherwise: rollDefence,
});

/** The kinds of battle, each with the defender's extra dice. */
const PRESETS = { even: 0, harder: 1, demon: -2, infernate: 0 };

const willsInput = group({
  /** Empty for an opponent with no sheet, who rolls against `against`. */
  target: figureId(),
  against: whole(0, 99, 12),
  preset: oneOf(keysOf(PRESETS), "tft.presets"),
  extra: whole(-7, 12),
  x: X,
});

/** What follows from the kind of battle that was picked. */
export const willsTerms = ({ preset, extra }: Value<typeof willsInput>) => ({
  touch: preset === "infernate",
  offset: PRESETS[preset] + extra,
});

/** The scores and the dice of a battle. */
export function willsOf(table: TftTable, { state }: TftFigure, input: Value<typeof willsInput>): Wills {
  const { touch, offset } = willsTerms(input);
  const defender = input.target ? willOf(table.figure(input.target).state, touch) : input.against;
  return { attacker: willOf(state, touch), defender, x: input.x, offset };
}

export const wills = action(
  willsInput,
  function* (table, attacker, input) {
    const { x } = input;
    const defender = input.target ? table.figure(input.target) : null;
    const { touch } = willsTerms(input);
    const stat = willStat(touch);
    const scores = willsOf(table, attacker, input);
    const dice = defenderDice(scores);
    if (defender === attacker) refuse("tft.refusal.self");
    if (isDown(attacker.state)) table.forbid("tft.refusal.down", { who: mention(attacker) });
    if (defender && isDefeated(table.rules, defender.state))
      refuse("tft.refusal.targetOut", { who: mention(defender) });
    if (defender && touch) checkReach(table, attacker, defender, touch);
    checkNotStruggling(table, attacker);
    forfeitAttack(table, attacker);
    table.title = phrase("tft.wills.title", { x, dice, stat: phrase(`tft.stats.${stat}`) });
    const attack = yield* rollAgainst(scores.attacker, x, attacker);
    writeRoll(table, attacker, stat, attack);
    const rollers = { attacker: rollerOf(attacker), defender: defender && rollerOf(defender) };
    const resisting = resist({ ...rollers, attack, will: scores.defender, dice, stat });
    return input.preset === "demon" ? [resisting, struggle({ who: attacker.id, x })] : [resisting];
  },
  {
    variants: () => keysOf(PRESETS).map((preset) => ({ preset })),
    targets: (table, figure) => ({ target: livingOthers(table, figure) }),
    aiming: (_table, _figure, input) => [{ range: willsTerms(input).touch ? 1 : null }],
  },
);

import type { ActionInput, ActionName, Localizable, PartOf } from "../../rules/core";
import { phrase, recordFrom, signed, timeSpan } from "../../rules/core";
import type { SwRules } from "../../rules/sw";
import { isTalentUnrolled } from "../../rules/sw/character/missing";
import { secondsUntilRest } from "../../rules/sw/character/rest-times";
import { canCommand, robotsOf } from "../../rules/sw/character/robots";
import { ATTRIBUTES, bonusOf, consequenceOf, SCORES } from "../../rules/sw/charts";
import { ownBonus } from "../../rules/sw/combat/arms";
import { attackBonus, defenceOf } from "../../rules/sw/combat/psychic-attack";
import type { State } from "../../rules/sw/figure";
import { who } from "../../rules/sw/lines";
import { d20Odds } from "../../rules/sw/odds";
import {
  afflictionsOf,
  effortBonus,
  hasTalent,
  isFighting,
  isRolled,
  mindOf,
  pointsLost,
  roundsLeft,
  saveOf,
  sideOf,
} from "../../rules/sw/stats";
import { gaugeView, percent, seesOdds, type SheetScreen, type SheetView } from "../windows";
import { currentViewer, editActor } from "../world";
import { armourView, descendingForm, weaponsView } from "./gear";
import { levelView } from "./level";

type View = SheetView<SwRules>;

/** The actions whose buttons give no input. */
const PLAIN_ACTIONS = [
  "generate",
  "furtherPower",
  "rollScores",
  "attack",
  "strike",
  "save",
  "damage",
  "heal",
  "stopResting",
  "concentrate",
] as const;

/** A button that shows why it would be refused. */
export const explainedButton = <Name extends ActionName<SwRules>>(
  view: View,
  action: Name,
  input?: PartOf<ActionInput<SwRules, Name>>,
) => ({
  ...view.button(action, input),
  why: view.editable ? view.why(action, input) : "",
});

/** The GM's, for a figure that has a score or is a foe. */
export function moraleButton(view: View) {
  const { id, state } = view.figure;
  const isOffered = view.isGM && isFighting(state) && (state.morale !== null || sideOf(state) === "foes");
  return isOffered && { ...view.button("checkMorale", { figures: [id] }, ""), icon: "fa-flag" };
}

function attributes({ figure: { state }, table }: View) {
  return ATTRIBUTES.map((id) => ({
    id,
    rolled: isRolled(state, id),
    drained: pointsLost(state, id) > 0,
    bonus: signed(bonusOf(state[id].value, table.settings.bonusTable)),
  }));
}

function consequenceNote({ consequence }: State): Localizable {
  if (!consequence) return phrase("sw.sheet.consequenceHint");
  const { count, sides } = consequenceOf(consequence);
  const slots = { dice: `${count}d${sides}`, effect: phrase(`sw.effect.${consequence}`) };
  return phrase(consequence === "injury" ? "sw.sheet.injury" : "sw.sheet.lasts", slots);
}

function talent(view: View) {
  const { table, figure } = view;
  const { state } = figure;
  const mind = mindOf(table, figure);
  const seconds = secondsUntilRest(state, table.time);
  return {
    fuel: state.fuel && isRolled(state, state.fuel) && gaugeView(state[state.fuel]),
    low: mind.fuel <= 3,
    enhancer: state.enhancer && phrase("sw.sheet.present", { enhancer: phrase(`sw.enhancer.${state.enhancer}`) }),
    numbers: !isTalentUnrolled(figure) && {
      focus: signed(mind.focus),
      chance: seesOdds() && percent(d20Odds(effortBonus(mind), saveOf(state, table.settings))),
      attack: signed(attackBonus(mind)),
      defence: isRolled(state, "wisdom") && `${defenceOf(mind)}`,
    },
    due: seconds > 0 && phrase("sw.sheet.dueIn", { time: timeSpan(seconds) }),
  };
}

export function conditions(view: View) {
  const { table, figure } = view;
  const { state } = figure;
  return {
    afflictions: afflictionsOf(state, table.time).map(({ name, until }) => ({
      name,
      count: roundsLeft(until, table.time),
      end: view.button("endAffliction", { name }),
    })),
    endLabel: view.isGM ? "sw.sheet.end" : "sw.sheet.askToEnd",
    held: state.held.map(({ id, name, spell }) => ({
      name,
      power: id,
      release: view.button("release", { power: id }),
      astral: spell === "astral" && view.button("astralSpell"),
    })),
    master: state.master && phrase("sw.sheet.robotOf", who(table.find(state.master.id) ?? state.master)),
    robots: robotsOf(table, figure)
      .filter((robot) => currentViewer.knows(robot.id) && table.rules.statusesOf(robot.state).includes("robot"))
      .map((robot) => ({
        id: robot.id,
        text: phrase("sw.sheet.commands", who(robot)),
        strike: canCommand(state) && view.button("strike", {}, robot.id),
      })),
  };
}

export const sheet: SheetScreen<SwRules> = {
  width: 660,
  height: 700,
  header: "sw/header",
  tabs: ({ figure }) => [
    ...(hasTalent(figure) ? [{ id: "mind", template: "sw/mind", icon: "fa-brain" }] : []),
    { id: "body", template: "sw/body", icon: "fa-shield-halved" },
    { id: "kit", template: "sw/kit", icon: "fa-sack-dollar" },
  ],
  forms: ({ actor, figure, editable }) => ({
    other: descendingForm(figure.state.armourClass, editable, (armourClass) =>
      editActor(actor, (state) => Object.assign(state, { armourClass })),
    ),
  }),
  context(view) {
    const { table, figure } = view;
    const { state } = figure;
    return {
      monster: state.calling === "monster",
      level: levelView(view),
      weapons: weaponsView(view),
      armour: armourView(view),
      ownBonus: signed(ownBonus({ ...state, weapon: { ...state.weapon, bonus: null } }, table.settings)),
      isBlank: SCORES.every((score) => !isRolled(state, score)),
      side: sideOf(state),
      attributes: attributes(view),
      unrolled: SCORES.some((score) => !isRolled(state, score)),
      talent: hasTalent(figure) && talent(view),
      notes: {
        rejuvenation: phrase(state.rejuvenation ? `sw.restores.${state.rejuvenation}` : "sw.sheet.rejuvenationHint"),
        consequence: consequenceNote(state),
      },
      ...conditions(view),
      powers: figure.items("power").map(({ id, name, img, state: { description } }) => ({
        ...{ id, name, img, description },
        use: explainedButton(view, "use", { power: id }),
      })),
      buttons: {
        ...recordFrom(PLAIN_ACTIONS, (action) => view.button(action)),
        rejuvenate: explainedButton(view, "rejuvenate"),
        callSave: view.button("callSave", { target: figure.id }, ""),
        checkMorale: moraleButton(view),
      },
    };
  },
};

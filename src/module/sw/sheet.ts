import { phrase, signed, timeSpan, type Localizable } from "../../rules/core";
import type { SwRules } from "../../rules/sw";
import { attackBonus, defenceOf } from "../../rules/sw/combat";
import type { State } from "../../rules/sw/game";
import { isIncomplete } from "../../rules/sw/generator";
import { armourOf, weaponBonus } from "../../rules/sw/melee";
import { d20Odds } from "../../rules/sw/odds";
import { waitOf } from "../../rules/sw/rest";
import { effortBonus } from "../../rules/sw/saves";
import { afflictionsOf, hasTalent, isRolled, lost, mindOf, roundsLeft, saveOf, sideOf } from "../../rules/sw/standing";
import { ATTRIBUTES, consequenceOf, SCORES } from "../../rules/sw/charts";
import { who } from "../../rules/sw/telling";
import { bonusOf, descending, tableSave } from "../../rules/sw/white-box";
import { gaugeView, percent, seesOdds, type SheetScreen, type SheetView } from "../windows";
import { currentViewer } from "../world/rights";

type View = SheetView<SwRules>;

/** A button that shows why it would be refused. */
const button = (view: View, action: string, input?: object) => ({
  ...view.button(action, input),
  why: view.editable ? view.why(action, input) : "",
});

function attributes({ figure: { state }, table }: View) {
  return ATTRIBUTES.map((id) => ({
    id,
    rolled: isRolled(state, id),
    drained: lost(state, id) > 0,
    bonus: signed(bonusOf(state[id].value, table.settings.bonusTable)),
  }));
}

function consequenceNote({ consequence }: State): Localizable {
  if (!consequence) return phrase("sw.sheet.consequenceHint");
  const { count, sides } = consequenceOf(consequence);
  const words = { dice: `${count}d${sides}`, effect: phrase(`sw.effect.${consequence}`) };
  return phrase(consequence === "injury" ? "sw.sheet.injury" : "sw.sheet.lasts", words);
}

function talent(view: View) {
  const { table, figure } = view;
  const { state } = figure;
  const mind = mindOf(table, figure);
  const known = !isIncomplete(figure);
  const wait = waitOf(state, table.time);
  return {
    fuel: state.fuel && isRolled(state, state.fuel) && gaugeView(state[state.fuel]),
    low: mind.fuel <= 3,
    enhancer: state.enhancer && phrase("sw.sheet.present", { enhancer: phrase(`sw.enhancer.${state.enhancer}`) }),
    figures: known && {
      focus: signed(mind.focus),
      chance: seesOdds() && percent(d20Odds(effortBonus(mind), saveOf(state))),
      attack: signed(attackBonus(mind)),
      defence: isRolled(state, "wisdom") && `${defenceOf(mind)}`,
    },
    due: wait > 0 && phrase("sw.sheet.dueIn", { time: timeSpan(wait) }),
  };
}

function conditions(view: View) {
  const { table, figure } = view;
  const { state } = figure;
  return {
    afflictions: afflictionsOf(state, table.time).map(({ name, until }) => ({
      name,
      count: roundsLeft(until, table.time),
      end: view.button("endAffliction", { name }),
    })),
    held: state.held.map(({ id, name, spell }) => ({
      name,
      power: id,
      release: view.button("release", { power: id }),
      astral: spell === "astral" && view.button("astralSpell"),
    })),
    master: state.master && phrase("sw.sheet.robotOf", who(table.find(state.master.id) ?? state.master)),
    robots: table
      .all(({ master }) => master?.id === figure.id)
      .filter((robot) => currentViewer.knows(robot.id) && table.rules.statusesOf(robot.state).includes("robot"))
      .map((robot) => ({
        id: robot.id,
        text: phrase("sw.sheet.commands", who(robot)),
        strike: view.button("strike", {}, robot.id),
      })),
  };
}

export const sheet: SheetScreen<SwRules> = {
  width: 660,
  height: 700,
  header: "sw/header",
  tabs: [
    { id: "mind", template: "sw/mind", icon: "fa-brain" },
    { id: "body", template: "sw/body", icon: "fa-shield-halved" },
  ],
  context(view) {
    const { table, figure } = view;
    const { state } = figure;
    const armour = armourOf(state, table.settings.bonusTable);
    const plain = [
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
    ];
    return {
      monster: state.calling === "monster",
      tableSave: tableSave(state.calling, state.level),
      armour: { ascending: armour, descending: descending(armour) },
      weaponBonus: signed(weaponBonus(state)),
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
        use: button(view, "use", { power: id }),
      })),
      deeds: {
        ...Object.fromEntries(plain.map((action) => [action, view.button(action)])),
        rejuvenate: button(view, "rejuvenate"),
        callSave: view.button("callSave", { target: figure.id }, ""),
      },
    };
  },
};

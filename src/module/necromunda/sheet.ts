import { mention } from "../../rules/core";
import type { NecromundaRules } from "../../rules/necromunda";
import { powersKnown } from "../../rules/necromunda/dice/power-dice";
import { STATS, suffixOf, TESTED } from "../../rules/necromunda/fighters/characteristics";
import { findAll } from "../../rules/necromunda/fighters/ids";
import { saveOf, statInArmour } from "../../rules/necromunda/fighters/protection";
import type { Maintained } from "../../rules/necromunda/figure";
import { attemptOf } from "../../rules/necromunda/powers/cast";
import { disruptablePowers } from "../../rules/necromunda/powers/disrupt";
import { abilityOf, turnOf } from "../../rules/necromunda/stats";
import { t } from "../i18n";
import { gaugeView, poolView, whoView, type SheetScreen, type SheetView } from "../windows";
import { currentViewer } from "../world";
import { actionButtons, checkedButton, mayTake, powerAndActionButtons, turnButton, turnText } from "./buttons";
import { campaignView } from "./campaign";
import { armourRows, weaponRows } from "./gear";
import { effectTag, powerTags } from "./tags";

type View = SheetView<NecromundaRules>;

function statline(view: View) {
  const { state } = view.figure;
  const cell = (name: string, path: string, suffix = "") => ({ path, suffix, short: t(`necromunda.short.${name}`) });
  const cells = STATS.map((stat) => {
    const now = statInArmour(view.figure, stat);
    const hint = t("necromunda.title.test", { stat: t(`necromunda.stat.${stat}`) });
    return {
      ...cell(stat, `stats.${stat}`, suffixOf(stat)),
      now: now === state.stats[stat] ? "" : `${now}${suffixOf(stat)}`,
      test: TESTED.includes(stat) && { ...view.button("test", { stat }), hint },
    };
  });
  const save = saveOf(view.figure);
  const saveCell = { ...cell("save", "save", "+"), now: save === state.save ? "" : `${save}+` };
  return [...cells.slice(0, 5), cell("wounds", "wounds.max"), ...cells.slice(5), saveCell];
}

export function powerRows(view: View) {
  const { figure, editable } = view;
  return figure.items("power").map(({ id, name, img, state }) => {
    const { willpower, difficulty } = attemptOf(figure, state);
    const input = { power: id };
    const button = editable ? checkedButton(view, figure, "manifest", input) : view.button("manifest", input);
    return { id, name, img, button, needs: willpower + difficulty, tags: powerTags(state), text: state.description };
  });
}

const disruptRows = (view: View) =>
  disruptablePowers(view.table, view.figure)
    .filter(({ caster }) => currentViewer.knows(caster.id))
    .map(({ caster, power: { id, name, total } }) => ({
      name,
      total,
      who: mention(caster),
      button: checkedButton(view, view.figure, "disrupt", { caster: caster.id, held: id }),
    }));

function maintainedRow(view: View, { id, name, total, disruptable, targets }: Maintained) {
  const { table, figure } = view;
  const effects = figure.state.effects.filter(({ cast }) => cast === id);
  const others = findAll(table, targets).filter((target) => target !== figure && currentViewer.knows(target.id));
  return {
    name,
    total: disruptable && total,
    tags: [...effects.map(effectTag), ...others.map(mention)],
    button: view.button("release", { held: id }),
  };
}

/** The fighter's own maintained powers, the other effects on it, and the enemy powers that it could Disrupt. */
export function ongoing(view: View) {
  const { state } = view.figure;
  const maintained = state.maintained.map((power) => maintainedRow(view, power));
  const effects = state.effects.flatMap((effect, at) =>
    state.maintained.some(({ id }) => id === effect.cast) ? [] : [{ at, name: effect.name, tag: effectTag(effect) }],
  );
  const disrupts = view.editable ? disruptRows(view) : [];
  return maintained.length + effects.length + disrupts.length > 0 && { maintained, effects, disrupts };
}

/** The fighters whose turns this one controls. */
export const controlledRows = (view: View) =>
  view.table
    .inPlay((state) => turnOf(state)?.by === view.figure.id)
    .filter(({ id }) => currentViewer.knows(id))
    .map((who) => ({
      who: whoView(who),
      left: turnText(view, who),
      actions: powerAndActionButtons(view, who),
      end: turnButton(view, who),
    }));

export const sheet: SheetScreen<NecromundaRules> = {
  width: 700,
  height: 700,
  header: "necromunda/header",
  tabs: [
    { id: "play", template: "necromunda/play", icon: "fa-dice" },
    { id: "gear", template: "necromunda/gear", icon: "fa-suitcase" },
    { id: "campaign", template: "necromunda/campaign", icon: "fa-ranking-star" },
    { id: "profile", template: "necromunda/profile", icon: "fa-id-card" },
  ],
  context(view) {
    const { figure, editable } = view;
    const { state } = figure;
    const powers = powerRows(view);
    const allowed = powersKnown(abilityOf(state, figure.stored.items));
    return {
      statline: statline(view),
      pool: state.mastery > 0 && poolView(state.pool),
      wounds: gaugeView(state.wounds),
      turn: { text: turnText(view, figure), button: editable && turnButton(view, figure) },
      psychic: state.mastery > 0 || powers.length > 0,
      powers,
      known: { count: powers.length, allowed, over: powers.length > allowed },
      ongoing: ongoing(view),
      controlled: editable ? controlledRows(view) : [],
      actions: editable && mayTake(figure, "act") ? actionButtons(view, figure) : [],
      weapons: weaponRows(view),
      armour: armourRows(view),
      unfit: state.fitness !== "fit" && `necromunda.sheet.unfit.${state.fitness}`,
      campaign: () => campaignView(view),
      skills: figure.items("skill"),
    };
  },
};

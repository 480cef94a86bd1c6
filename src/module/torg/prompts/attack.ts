import { phrase, range, refuse, signed } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { defenceOf } from "../../../rules/torg/combat/defence";
import { kindOf } from "../../../rules/torg/combat/gear";
import { attackProfileOf, bandLimits, measuredBand, vitalShift, weaponOf } from "../../../rules/torg/combat/profile";
import { BANDS, type Shift, type Weapon } from "../../../rules/torg/combat/shapes";
import { guessPathsInFight } from "../../../rules/torg/guess";
import { chanceToHit, modified } from "../../../rules/torg/odds";
import { isOut } from "../../../rules/torg/stats";
import { t } from "../../i18n";
import type { ActionPrompt, ActionView, FieldOption, Odds } from "../../windows";
import { possibilityChart } from "./roll";

type View = ActionView<TorgRules, "attack">;

function chosenAttack({ table, figure = refuse("refusal.noFigure"), input }: View) {
  return { figure, target: table.find(input.target), profile: attackProfileOf(table, figure, input) };
}

function bandOnMap({ table, figure, input }: View, weapon: Weapon) {
  const target = table.find(input.target);
  return figure && target ? measuredBand(table, figure, target, weapon) : null;
}

/** Only the GM may differ from the map. With no map, the default is short range. */
function bandOptions(view: View, weapon: Weapon): FieldOption[] {
  const [measured, limits] = [bandOnMap(view, weapon), bandLimits(view.table, weapon)];
  const bands = BANDS.map((band) => ({
    value: !measured && band === "short" ? "measured" : band,
    label: t("torg.fight.band", { band: t(`torg.bands.${band}`), metres: limits[band] }),
  }));
  if (!measured) return bands;
  const byMap = { value: "measured", label: t("torg.fight.measured", { band: t(`torg.bands.${measured}`) }) };
  return view.isGM ? [byMap, ...bands] : [byMap];
}

const signedShift = ({ attack, damage }: Shift) => ({ attack: signed(attack), damage: signed(damage) });

function context(view: View) {
  const { table } = view;
  const { figure, profile } = chosenAttack(view);
  const { weapon, kind, rating, modifier, damage } = profile;
  const options = table.settings.combatOptions;
  const exposing = kind === "shots" ? "aim" : "allOut";
  const vitals = range(1, options.vitalSteps).map((steps) => ({
    value: `${steps}`,
    label: t("torg.fight.shift", signedShift(vitalShift(table, steps))),
  }));
  return {
    facts: [
      { label: rating.label, value: modified(figure.state, rating, table.time, modifier).value },
      { label: phrase("torg.itemFields.weapon.damage"), value: damage },
    ],
    bands: kind === "shots" && bandOptions(view, weapon),
    vitals: [{ value: "0", label: t("torg.fight.noVital") }, ...vitals],
    options: ([exposing, "sweep"] as const).map((path) => ({
      path,
      label: t("torg.fight.option", { name: t(`torg.inputs.attack.${path}`), ...signedShift(options[path]) }),
    })),
    exposure: view.input[exposing] && t("torg.fight.exposure", signedShift(options.exposed)),
  };
}

/** With nobody targeted, the only enemy who is still standing. */
function initial({ known, figure, targeted }: View) {
  const [enemy, another] = known().inPlay((state) => state.side !== figure?.state.side && !isOut(state));
  return enemy && !another && !targeted.length ? { target: enemy.id } : {};
}

function adjust(view: View, path: string): void {
  const { figure, input } = view;
  const weapon = figure?.findItem("weapon", input.weapon)?.state;
  if (!weapon) return;
  if (bandOnMap(view, weapon) ? path === "target" : input.range === "short") input.range = "measured";
}

function odds(view: View): Odds | null {
  const { figure, target, profile } = chosenAttack(view);
  if (!target || !figure.state.possibilities) return null;
  const { rating, modifier, kind, leastBonus } = profile;
  const total = modified(figure.state, rating, view.table.time, modifier);
  const chance = chanceToHit(total, defenceOf(view.table, target, kind), leastBonus);
  return { charts: possibilityChart("torg.fight.hits", chance) };
}

export const attackPrompt: ActionPrompt<TorgRules, "attack"> = {
  template: "torg/attack",
  width: 520,
  submit: "torg.actions.attack",
  title: ({ figure, input }) => (figure ? weaponOf(figure, input.weapon).name : phrase("torg.actions.attack")),
  initial,
  adjust,
  guess: {
    about: ({ input }) => [input.target],
    paths: ({ known, figure, input }, id) =>
      figure ? guessPathsInFight(known().figure(id).state, kindOf(weaponOf(figure, input.weapon).weapon)) : [],
  },
  context,
  odds,
};

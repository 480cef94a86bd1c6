// The attack dialog. It opens on the nearest enemy, with the weapon that suits.
import { range, signed } from "../../../rules/core";
import { isDodging } from "../../../rules/tft/actions/dodge";
import { arcBonus, rangePenalty, type Arc, type AttackChart, type Manner } from "../../../rules/tft/attack-chart";
import type { TftFigure } from "../../../rules/tft/game";
import { armsOf, attacksBySuit, needsThrow, usualArc } from "../../../rules/tft/gear/attacks";
import { ATTACK_GUESSES } from "../../../rules/tft/guess";
import { diceText, hexes } from "../../../rules/tft/lines";
import { chargeByMap, CHARGES } from "../../../rules/tft/map/charges";
import { arcOf } from "../../../rules/tft/map/facing";
import { areEnemies, isDown } from "../../../rules/tft/stats";
import { participantInTurn } from "../../../rules/tft/turn/participants";
import { t } from "../../i18n";
import type { ActionPrompt, ActionView } from "../../windows";
import type { TftScreens } from "../plans/drafts";

type View = ActionView<TftScreens, "strike">;

const ARCS = ["front", "side", "rear"] as const;
/** How many distances are listed. */
const BANDS = 8;

/** Of those as near as each other, one who is in front. */
function nearestEnemy({ table, known }: View, figure: TftFigure): TftFigure | undefined {
  const seen = known();
  const farness = (other: TftFigure) =>
    (seen.distance(figure, other) ?? 1e6) + (arcOf(seen, figure, other) === "front" ? 0 : 0.5);
  return table
    .findAll(seen.world.inPlay())
    .filter(
      (other) => other.id !== figure.id && !other.state.defeated && !isDown(other.state) && areEnemies(figure, other),
    )
    .toSorted((a, b) => farness(a) - farness(b))[0];
}

/** Where the map can't tell, its answer is the first of the `values`, so that needs no second entry. */
function withMapOption<T extends string>(
  values: readonly T[],
  label: (value: T) => string,
  byMap: T | null,
  chosen: string,
) {
  const options = values.map((value) => ({ value, label: label(value) }));
  if (byMap) return [{ value: "map", label: t("tft.strike.byMap", { arc: label(byMap) }) }, ...options];
  return options.map((option, at) => (at || chosen === option.value ? option : { ...option, value: "map" }));
}

const withModifier = (text: string, modifier: number) => (modifier ? `${text} (${signed(modifier)})` : text);

const hasBands = (manner: Manner) => manner === "thrown" || manner === "missile";

/** The far end of each band of range. */
function distanceOptions(chart: AttackChart, manner: Manner) {
  const end = (band: number) =>
    manner === "thrown" ? band + 1 : (chart.freeMegahexes + band * chart.megahexesAStep) * chart.megahex;
  return [...new Set(range(0, BANDS - 1).map((band) => Math.min(999, Math.max(1, end(band)))))].map((count) => ({
    value: `${count}`,
    label: withModifier(t("tft.strike.upTo", { distance: hexes(count) }), -rangePenalty(chart, manner, count)),
  }));
}

function context({ table, figure, input, known }: View) {
  if (!figure) return {};
  const [seen, chart] = [known(), table.settings.attacks];
  const target = seen.find(input.target);
  const { weapon, manner, isPole } = armsOf(figure, input);
  const distance = target ? seen.distance(figure, target) : null;
  const penalty = distance === null ? 0 : rangePenalty(chart, manner, distance);
  const arcLabel = (arc: Arc) => withModifier(t(`tft.arcs.${arc}`), arcBonus(chart, manner, arc));
  const charge = target && distance !== null ? chargeByMap(seen, figure, target) : null;
  return {
    arcs: withMapOption(ARCS, arcLabel, target ? arcOf(seen, target, figure) : null, input.from),
    charges: isPole && withMapOption(CHARGES, (each) => t(`tft.charges.${each}`), charge, input.charge),
    distances: hasBands(manner) && distance === null && distanceOptions(chart, manner),
    range: penalty > 0 && t(`tft.strike.${manner}`, { distance: hexes(distance ?? 0), penalty: signed(-penalty) }),
    asksThrown: manner === "thrown" || (manner === "melee" && weapon?.state.thrown),
    asksDodging: !participantInTurn(table, input.target),
    dodges: isDodging(table, input.target, manner, false),
    weapons: [
      { value: "", label: `${t("tft.fields.damage")} (${diceText(figure.state.damage)})` },
      ...figure.items("weapon").map(({ id, name, state }) => ({ value: id, label: `${name} (${diceText(state)})` })),
    ],
  };
}

export const strike: ActionPrompt<TftScreens, "strike"> = {
  template: "tft/strike",
  initial(view) {
    const { figure, input } = view;
    if (!figure) return {};
    const seen = view.known();
    const aimed = view.targeted.find((each) => each !== figure && seen.world.inPlay().includes(each.id));
    const id = input.target || (aimed ?? nearestEnemy(view, figure))?.id;
    const target = id ? seen.find(id) : undefined;
    const weapon = input.weapon || (attacksBySuit(seen, figure, target ?? null)[0]?.weapon ?? "");
    return { weapon, ...(target && { target: target.id }) };
  },
  adjust({ table, figure, input, known }, path) {
    if (participantInTurn(table, input.target)) input.dodging = false;
    if (!figure || !["", "target", "weapon", "thrown"].includes(path)) return;
    const [seen, weapon] = [known(), figure.findItem("weapon", input.weapon)];
    const target = seen.find(input.target);
    if (path === "target") Object.assign(input, { from: "map", charge: "map" });
    if (target && input.from === "map") input.from = usualArc(seen, figure, target);
    const isFar = Boolean(weapon && target && needsThrow(seen, figure, target, weapon));
    if (path === "weapon" || (path === "target" && table.map)) input.thrown = isFar;
    else if (!path) input.thrown ||= isFar;
    if (path === "weapon" || path === "thrown") input.hexes = null;
    const { manner } = armsOf(figure, { ...input, weapon: weapon?.id ?? "" });
    if (hasBands(manner)) input.hexes ??= Number(distanceOptions(table.settings.attacks, manner)[0]?.value ?? 1);
  },
  context,
  guess: { paths: ATTACK_GUESSES, about: ({ input }) => [input.target] },
};

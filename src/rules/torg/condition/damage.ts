// Damage totals from outside, against Toughness and armour.
import {
  flag,
  forObservers,
  group,
  list,
  mention,
  number,
  optional,
  phrase,
  text,
  whole,
  type Localizable,
  type Phrase,
  type Task,
} from "../../core";
import { asking } from "../choices";
import { armourOf } from "../combat/gear";
import { action, makers, type TorgFigure } from "../game";
import { isDead } from "../stats";
import { blowOf } from "./blows";
import { buyOff, mayBuyOff, strike, suffer, type Hit } from "./hits";

/** A damage total from outside. `armour` stands in for what is worn, unless it is 0. */
interface Damage {
  total: number;
  armour?: number;
  ignoresArmour?: boolean | undefined;
  /** The figure whose observers alone see the total. */
  secretOf?: string | undefined;
}

export function damageTo(figure: TorgFigure, { total, armour: typed, ignoresArmour }: Damage) {
  const { attributes, rated } = figure.state;
  const armour = ignoresArmour ? 0 : typed || armourOf(figure);
  const points = total - attributes.toughness - armour;
  return { armour, points, blow: blowOf(points, rated) };
}

function damageText(figure: TorgFigure, damage: Damage): Phrase {
  const { armour, points } = damageTo(figure, damage);
  const shown = (value: Localizable) => (damage.secretOf ? forObservers({ id: damage.secretOf }, value) : value);
  return phrase(armour ? "torg.harm.armoured" : "torg.harm.damage", {
    total: shown(damage.total),
    toughness: forObservers(figure, figure.state.attributes.toughness),
    armour: forObservers(figure, armour),
    points: shown(forObservers(figure, points)),
  });
}

export const damage = action(
  group({ total: whole(0, 199, 10), armour: whole(0, 99), ignoresArmour: flag() }),
  (table, figure, input) => {
    table.show({ kind: "text", text: damageText(figure, input) });
    return [strike(figure, { who: figure.id, blow: damageTo(figure, input).blow, outside: true })];
  },
  { anytime: true },
);

/** Deals one damage total to each target. Those who may buy it off are asked side by side. */
export const hurt = makers.task(
  "hurt",
  { targets: list(text()), total: number(), ignoresArmour: optional(flag()), secretOf: optional(text()) },
  (table, { targets, ...damage }) => {
    const taken: Task[] = [];
    const asked: Hit[] = [];
    for (const figure of table.findAll(targets).filter(({ state }) => !isDead(state))) {
      const hit = { who: figure.id, blow: damageTo(figure, damage).blow, outside: true, named: true };
      const sum = { who: mention(figure), sum: damageText(figure, damage) };
      table.say("torg.harm.to", sum, { tone: "quiet", only: figure.id });
      if (mayBuyOff(figure, hit)) asked.push(hit);
      else taken.push(suffer(hit));
    }
    return asked.length ? [...taken, asking(buyOff, ...asked)] : taken;
  },
);

import { copyOf, refuse, rollOne, type Rolling } from "../../core";
import { attackCard, defenceCard, type AttackCard, type DefenceCard } from "../items";
import type { TftFigure, TftTable } from "../game";
import { lineOf, NO_DEFENCE, NON_PSION, offsetOf } from "../charts";
import { isDown, rangeOf } from "../stats";
import { MOST_DECOYS, planShape, type Plan } from "./seal";

/** A card with the id of its mode. */
type Held<Card> = Card & { id?: string };

export interface Hand {
  attacks: Held<AttackCard>[];
  defences: Held<DefenceCard>[];
}

/** A plan before it is salted. */
export interface Choice {
  attack: Held<AttackCard> | null;
  target: string;
  decoys: string[];
  defence: Held<DefenceCard> | null;
}

const byCost = (a: DefenceCard, b: DefenceCard) => a.cost - b.cost || (a.name < b.name ? -1 : 1);

export function handOf(figure: TftFigure): Hand {
  const faces = (kind: "attack" | "defence") =>
    figure.items(kind).map((item) => ({ ...item.state, id: item.id, name: item.name, line: lineOf(item) }));
  return {
    attacks: faces("attack")
      .map((face) => ({ ...copyOf(attackCard, face), id: face.id }))
      .sort(byCost),
    defences: faces("defence")
      .map((face) => ({ ...copyOf(defenceCard, face), id: face.id }))
      .sort(byCost),
  };
}

export const costOf = ({ attack, defence }: Choice): number => (attack?.cost ?? 0) + (defence?.cost ?? 0);

/** `salt` must give a new unguessable text each time. */
export function planOf(figure: string, turn: number, choice: Choice, salt: () => string): Plan {
  const { attack, target, defence } = choice;
  const decoys = choice.decoys.filter((id) => id !== target);
  if (attack && !target) refuse("tft.refusal.noTarget");
  if (decoys.length > MOST_DECOYS) refuse("tft.refusal.tooManyCards");
  return copyOf(planShape, {
    figure,
    turn,
    attack: { card: attack, target, salt: salt() },
    defence: { card: defence, salt: salt() },
    decoys,
  });
}

/** An earlier plan, with today's cards and without those who have left. */
export function repeat({ attack, defence, decoys }: Plan, hand: Hand, present: readonly string[]): Choice {
  return {
    attack: hand.attacks.find(({ name }) => name === attack.card?.name) ?? null,
    target: present.includes(attack.target) ? attack.target : "",
    decoys: decoys.filter((id) => present.includes(id)),
    defence: hand.defences.find(({ name }) => name === defence.card?.name) ?? null,
  };
}

function* anyOf<T>(options: readonly T[]): Rolling<T | null> {
  return options[options.length > 1 ? (yield* rollOne(options.length)) - 1 : 0] ?? null;
}

/** A plan that the pool can pay, aimed at a foe whom the attack can reach, with a decoy if there is another foe. */
export function* randomChoice(table: TftTable, figure: TftFigure): Rolling<Choice> {
  const { attacks, defences } = handOf(figure);
  const { side, pool } = figure.state;
  const foes = table
    .inPlay((state) => !isDown(state) && (!side || state.side !== side))
    .filter((foe) => foe.id !== figure.id);
  const reached = (card: AttackCard) =>
    foes.filter(
      (foe) =>
        offsetOf(table.settings.matrix, card.line, foe.state.pool.value ? NO_DEFENCE : NON_PSION) !== null &&
        (table.distance(figure, foe) ?? 0) <= (card.touch ? 1 : rangeOf(figure.state)) + figure.state.ma / 2,
    );
  const attack = yield* anyOf(attacks.filter((card) => card.cost <= pool.value && reached(card).length));
  const target = attack && (yield* anyOf(reached(attack)));
  const decoy = target && (yield* anyOf(foes.filter((foe) => foe !== target)));
  const defence = yield* anyOf(defences.filter(({ cost }) => cost <= pool.value - (attack?.cost ?? 0)));
  return { attack, target: target?.id ?? "", decoys: decoy ? [decoy.id] : [], defence };
}

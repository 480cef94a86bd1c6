// One round of psychic combat between two figures.
import { forObservers, mention, phrase, type Rolling } from "../core";
import { afterRound, psychicAttack, type Blow, type Mind } from "./combat";
import { spend } from "./effort";
import type { SwFigure, SwTable } from "./game";
import { setScore } from "./harm";
import { mindOf } from "./standing";
import { sumOf, who } from "./telling";

export interface Fighter {
  figure: SwFigure;
  strikes: boolean;
  modifier: number;
}

type Ready = Fighter & { mind: Mind };

const psychicTerms = ({ psychic, focus, enhancer }: Mind): Record<string, number> =>
  psychic ? { focus, enhancer: Number(enhancer) } : {};

function* strike(table: SwTable, from: Ready, at: Ready, explain: boolean): Rolling<Blow | null> {
  if (!from.strikes) return null;
  const blow = yield* psychicAttack(from.mind, at.mind, mention(from.figure));
  const words = {
    ...who(from.figure),
    target: mention(at.figure),
    total: forObservers(from.figure, blow.total),
    need: forObservers(at.figure, blow.need),
    damage: blow.damage,
  };
  if (blow.success) table.say(at.mind.psychic ? "sw.card.hitsFuel" : "sw.card.hitsWisdom", words);
  else table.say("sw.card.misses", words);
  if (explain) {
    const attack = sumOf(phrase("sw.terms.die", { face: blow.face }), {
      level: from.mind.level,
      ...psychicTerms(from.mind),
      modifier: from.modifier,
    });
    const defence = sumOf(phrase("sw.terms.wisdom", { wisdom: at.mind.wisdom }), psychicTerms(at.mind));
    const sums = { attack: forObservers(from.figure, attack), defence: forObservers(at.figure, defence) };
    table.say("sw.card.sums", sums, { tone: "quiet" });
  }
  return blow;
}

function land(table: SwTable, { figure, mind }: Ready, made: Blow | null, met: Blow | null, foe: SwFigure): void {
  const { left, fate } = afterRound(mind, made, met);
  if (mind.psychic) return spend(table, figure, left);
  setScore(table, figure, "wisdom", left);
  if (fate !== "robot" || !met?.success) return;
  figure.state.master = { id: foe.id, name: foe.name };
  table.verdict("sw.card.robot", { ...who(figure), master: mention(foe) }, { tone: "warn" });
}

/** Both attack from the figures at the round's start, and both results count. Returns those who were hit. */
export function* fightRound(table: SwTable, pair: readonly [Fighter, Fighter], explain: boolean): Rolling<SwFigure[]> {
  const [first, second] = pair.map((fighter): Ready => {
    const mind = mindOf(table, fighter.figure, fighter.modifier);
    // A paralysed psychic strikes only at the GM's word, and then as a psychic.
    return { ...fighter, mind: { ...mind, psychic: mind.psychic || fighter.strikes } };
  }) as [Ready, Ready];
  const out = yield* strike(table, first, second, explain);
  const back = yield* strike(table, second, first, explain);
  land(table, first, out, back, second.figure);
  land(table, second, back, out, first.figure);
  return [...(back?.success ? [first.figure] : []), ...(out?.success ? [second.figure] : [])];
}

// Armour class, which is ascending wherever it is stored or worked out.
import { isInUse, phrase, sum, type Phrase } from "../../core";
import { descending } from "../charts";
import type { State } from "../figure";
import type { Settings, SwFigure } from "../game";
import type { Armour } from "../items";
import { drainModifier, fullBonus } from "../stats";

const best = (values: number[], otherwise: number) => (values.length ? Math.max(...values) : otherwise);

/** What a full Dexterity adds to body armour. */
export const dexterityBonus = (state: State, { bonusTable, fighting }: Settings): number =>
  fighting.armour ? fullBonus(state, "dexterity", bonusTable) : 0;

/** The best body armour replaces the typed number. The best shield adds to either, and so does all else that is worn. */
export function armourFrom(state: State, items: readonly { state: Armour }[], settings: Settings): number {
  const worn = (kind: Armour["kind"]) =>
    items.filter((item) => item.state.kind === kind && isInUse(item)).map((item) => item.state);
  const dexterity = dexterityBonus(state, settings);
  const bodies = worn("body").map(({ armourClass, bonus }) => armourClass + bonus + dexterity);
  const bonuses = (kind: Armour["kind"]) => worn(kind).map(({ bonus }) => bonus);
  const added = best(bonuses("shield"), 0) + sum(bonuses("other"));
  return best(bodies, state.armourClass) + added + drainModifier(state, "dexterity", settings.bonusTable);
}

export const armourOf = (figure: SwFigure, settings: Settings): number =>
  armourFrom(figure.state, figure.items("armour"), settings);

/** As the books print it: descending, then ascending in brackets. */
export const armourPhrase = (ascending: number): Phrase =>
  phrase("sw.armourClass", { descending: descending(ascending), ascending });

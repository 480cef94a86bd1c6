import { GM, group, list, mention, text } from "../../core";
import { question, told, type Subject, type Task } from "../agenda";
import { about, found, idsOf, tell, word, type Fighter, type Table } from "../game";
import { areFriends, isWithin, othersThan } from "../fighters/sides";

export interface Area extends Subject {
  name: string | ReturnType<typeof word>;
  candidates: string[];
  /** Those caught unless the GM says otherwise. */
  targets: string[];
  /** Told the `targets`. */
  next: Task;
}

function settled(table: Table, who: Fighter, { next }: Area, targets: string[]): Task[] {
  const caught = found(table, targets);
  if (!table.seen(caught).length) tell(table, "nobodyCaught", who);
  if (caught.length) tell(table, "caught", who, { names: caught.map(mention) });
  return [told(next, { targets: idsOf(caught) })];
}

const confirm = question("area", {
  input: group({ targets: list(text()) }),
  offers(table, who, { name, candidates, targets }: Area) {
    if (candidates.length === 0) return [];
    const names = found(table, targets).map(mention);
    const prompt = about(names.length ? "ask.area" : "ask.emptyArea", who, { name, names });
    const unseen = table.seen(found(table, candidates)).length === 0;
    return [{ who: GM, prompt, pass: word(names.length ? "ask.asListed" : "ask.nobody"), ...(unseen && { unseen }) }];
  },
  answer: (table, who, area, { targets }) => settled(table, who, area, targets),
  otherwise: (table, who, area) => settled(table, who, area, area.targets),
});

interface Reach {
  /** Where it is measured from. */
  centre: Fighter;
  /** With none, as for a flame template, only the table can tell. */
  radius: number;
  enemiesOnly?: boolean;
  /** Those named by the player, which stand wherever nothing can be measured. */
  named?: readonly string[];
}

/** Lists who is caught, for the GM to correct. */
export function area(table: Table, who: Fighter, name: Area["name"], reach: Reach, next: Task): Task {
  const { centre, radius, enemiesOnly, named = [] } = reach;
  const candidates = othersThan(table, who).filter((other) => !enemiesOnly || !areFriends(table, who, other));
  const caught = candidates.filter(
    (other) => (radius ? isWithin(table, centre, other, radius) : null) ?? named.includes(other.id),
  );
  return confirm({ who: who.id, name, candidates: idsOf(candidates), targets: idsOf(caught), next });
}

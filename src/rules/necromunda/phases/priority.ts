import { GM, roll, type Localizable, type Rolling } from "../../core";
import { sidesOf, type Side } from "../activation/order";
import { sideName } from "../fighters/sides";
import { figureTask, type NecromundaTable } from "../game";
import { phraseOf } from "../lines";
import { isInAction } from "../stats";

const isSeen = (table: NecromundaTable, { fighters }: Side) => table.seen(fighters).length > 0;

function nameOf(table: NecromundaTable, { fighters }: Side): Localizable {
  const first = table.seen(fighters)[0] ?? fighters[0];
  return first ? sideName(first) : "";
}

/** The sides that players see are rolled for apart from the others, and in public if there are two or more. */
function* rollForSides(table: NecromundaTable, sides: Side[]): Rolling<Map<Side, number>> {
  const seen = sides.filter((side) => isSeen(table, side));
  const open = seen.length > 1 ? seen : [];
  const secret = sides.filter((side) => !open.includes(side));
  const rolls = new Map<Side, number>();
  for (const some of [open, secret]) {
    const from = table.log.length;
    const names = some.map((side) => nameOf(table, side));
    const faces = yield* roll(some.length, 6, phraseOf("roll.priority", { names }));
    if (some === secret) table.restrict(from);
    some.forEach((side, at) => rolls.set(side, faces[at] ?? 0));
  }
  return rolls;
}

/** A tie goes to whoever lacked Priority last round, and is rolled again if that doesn't settle it. */
function* rollPriority(table: NecromundaTable, sides: Side[], hadPriority: string | undefined): Rolling<Side[]> {
  if (sides.length < 2) return sides;
  const faces = yield* rollForSides(table, sides);
  const ranked = sides
    .map((side) => ({ side, score: 2 * (faces.get(side) ?? 0) - Number(side.key === hadPriority) }))
    .sort((a, b) => b.score - a.score);
  const tied = ranked.filter(({ score }) => score === ranked[0]?.score).map(({ side }) => side);
  return [...(yield* rollPriority(table, tied, hadPriority)), ...ranked.slice(tied.length).map(({ side }) => side)];
}

export const priority = figureTask("priority", {}, function* (table) {
  const standing = sidesOf(table).filter(({ fighters }) =>
    fighters.some(({ state }) => isInAction(state) && !state.defeated),
  );
  const sides = yield* rollPriority(table, standing, table.encounter?.state.sides[0]);
  if (table.encounter) table.encounter.state.sides = sides.map(({ key }) => key);
  const [first] = sides;
  const firstSeen = sides.find((side) => isSeen(table, side));
  if (firstSeen) table.verdict("necromunda.say.priority", { side: nameOf(table, firstSeen) });
  if (first && first !== firstSeen) {
    table.verdict("necromunda.say.hiddenPriority", { side: nameOf(table, first) }, { only: GM });
  }
});

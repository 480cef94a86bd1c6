// The rolls that odds must follow for a request: one of each kind.
import type { Budget } from "./budget";
import { addWays, type Alike, type DiceRequest, type Likeness, type RollKind, type Rolls } from "./dice";
import { range } from "./numbers";
import { getOrCreate } from "./plain";

type LikenessOf = (faces: readonly number[]) => Likeness;

/** Of a step, for each handful that is compared, and for each that is kept. */
const [COMPARING, KEEPING] = [1 / 64, 1 / 4];

const inOrder: LikenessOf = (faces) => faces.join();
const inAnyOrder: LikenessOf = (faces) => faces.toSorted().join();

function merged(rolls: readonly RollKind[], likenessOf: LikenessOf): RollKind[] {
  const kinds = new Map<Likeness, RollKind>();
  for (const { faces, ways } of rolls) addWays(kinds, likenessOf(faces), ways, () => faces);
  return [...kinds.values()];
}

function oneDie(sides: number, likeness: Alike["face"]): RollKind[] {
  const all = range(1, sides).map((face) => ({ faces: [face], ways: 1n }));
  return likeness ? merged(all, (faces) => likeness(faces[0] ?? 0)) : all;
}

export class RollKinds {
  /** The kinds of handful by the tally, the die and the number of dice. A pool that is rolled in many states is gone through once. */
  private readonly handfuls = new Map<LikenessOf, Map<string, RollKind[][]>>();

  constructor(
    private readonly budget: Budget,
    private readonly passed: readonly string[] = [],
  ) {}

  private *handfulsOf(count: number, die: RollKind[], tally: LikenessOf): Generator<void, RollKind[]> {
    const byDie = getOrCreate(this.handfuls, tally, () => new Map());
    const bySize = getOrCreate(byDie, die.map(({ faces, ways }) => `${faces[0]} ${ways}`).join(), () => [die]);
    while (bySize.length < count) {
      const kinds = new Map<Likeness, RollKind>();
      for (const fewer of bySize.at(-1) ?? []) {
        const [faces, kept] = [[...fewer.faces, 0], kinds.size];
        for (const added of die) {
          faces[faces.length - 1] = added.faces[0] ?? 0;
          addWays(kinds, tally(faces), fewer.ways * added.ways, () => [...faces]);
        }
        if (this.budget.spend(die.length * COMPARING + (kinds.size - kept) * KEEPING)) yield;
      }
      bySize.push([...kinds.values()]);
    }
    return bySize[count - 1] ?? [];
  }

  *of({ count, sides, alike: given }: DiceRequest): Generator<void, Rolls> {
    const alike = given?.ifPassed && this.passed.includes(given.ifPassed.stage) ? given.ifPassed.alike : given;
    if (alike?.closedForm) return alike.closedForm(this.passed);
    const die = oneDie(sides, alike?.face);
    const all = count === 1 ? die : yield* this.handfulsOf(count, die, alike ? (alike.tally ?? inAnyOrder) : inOrder);
    const outOf = BigInt(sides) ** BigInt(count);
    if (!alike?.result) return { rolls: all, outOf };
    this.budget.spend(all.length * COMPARING);
    return { rolls: merged(all, alike.result), outOf };
  }
}

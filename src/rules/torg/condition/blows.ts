import { equal, flag, group, number, oneOf, phrase, type Localizable, type Value } from "../../core";
import type { Character } from "../figure";
import { DEATH_WOUNDS, isDead, isOut } from "../stats";

const MARKS = ["", "K", "O", "K/O", "KO"] as const;

/** One result of the combat results chart. */
export const blowShape = group({
  wounds: number(),
  knockdown: flag(),
  mark: oneOf(MARKS, "torg.blow"),
  shock: number(),
});
export type Blow = Value<typeof blowShape>;

/** The 1990 combat results by result points: wounds, `v` for a knockdown, the K or O, then shock. */
const ORD = "1 O1 K1 O2 O3 K3 vK/O4 vK/O5 1wK/O7 1wK/O9 1wK/O10 2wK/O11 2wKO12 3wKO13 3wKO14 4wKO15".split(" ");
const RATED = "1 1 O1 K2 2 O2 vO2 vK2 vK2 1wK3 1wK4 1wO4 1wK5 2wO4 2wKO5 3wKO5".split(" ");
const LAST_ROW = 15;
const PACKETS = 3;
const SHOCK_PACKET = 3;

/** From these result points on, a blow kills even when all of a Possibility's packets go on its wounds. */
export const SURE_DEATH = LAST_ROW + 2 * DEATH_WOUNDS;

export function blowOf(points: number, rated: boolean): Blow {
  const row = (rated ? RATED : ORD)[Math.min(points, LAST_ROW)] ?? "0";
  const [, wounds = 0, knockdown, letters, shock] = /^(?:(\d)w)?(v)?(\D*)(\d+)$/.exec(row) ?? [];
  const mark = MARKS.find((each) => each === letters) ?? "";
  const beyond = Math.floor(Math.max(0, points - LAST_ROW) / 2);
  return { wounds: Number(wounds) + beyond, knockdown: !!knockdown, mark, shock: Number(shock) };
}

export const isHarmless = ({ wounds, knockdown, mark, shock }: Blow): boolean =>
  !(wounds || knockdown || mark || shock);

/** Gives the letters that it marked. */
export function takeBlow(state: Character, { wounds, knockdown, mark, shock }: Blow): string {
  const letter = mark === "K/O" ? (state.k ? "O" : "K") : mark;
  state.ko ||= letter === "KO" || (letter === "O" && state.k);
  state.k ||= letter.includes("K");
  state.o ||= letter.includes("O");
  state.knockedDown ||= knockdown;
  state.shock.value = Math.min(999, state.shock.value + shock);
  state.wounds.value = Math.min(DEATH_WOUNDS, state.wounds.value + wounds);
  return letter;
}

/** The character as a blow would leave them, without dealing it. */
export function afterBlow(state: Character, blow: Blow): Character {
  const after = { ...state, shock: { ...state.shock }, wounds: { ...state.wounds } };
  takeBlow(after, blow);
  return after;
}

/** What is left of a blow after each way of spending a Possibility's three packets, fewest wounds first. */
export function buyOffs(blow: Blow): Blow[] {
  let left = [blow];
  for (let packet = 0; packet < PACKETS; packet++) {
    const next = left.flatMap((each): Blow[] => {
      const { wounds, knockdown, mark, shock } = each;
      const ways = [
        wounds && { wounds: wounds - 1 },
        mark && { mark: "" as const },
        shock && { shock: Math.max(0, shock - SHOCK_PACKET) },
        knockdown && { knockdown: false },
      ].flatMap((less) => (less ? [{ ...each, ...less }] : []));
      return ways.length ? ways : [each];
    });
    left = next.filter((each, at) => next.findIndex((other) => equal(other, each)) === at);
  }
  return left;
}

export const isGrave = (state: Character, blow: Blow): boolean => blow.wounds > 0 || isOut(afterBlow(state, blow));

/** Death is worse than a knockout, and that is worse than any wounds. */
function gravityOf(state: Character, blow: Blow): number {
  const after = afterBlow(state, blow);
  return after.wounds.value + DEATH_WOUNDS * (Number(isOut(after)) + Number(isDead(after)));
}

/** Which of a blow's `buyOffs` leaves it least grave. */
export function bestBuyOff(state: Character, blow: Blow): number {
  const left = buyOffs(blow).map((each) => gravityOf(state, each));
  return left.indexOf(Math.min(...left));
}

/** The same, but null unless it spares the character a wound, a knockout or death. */
export function neededBuyOff(state: Character, blow: Blow): number | null {
  if (!isGrave(state, blow)) return null;
  const best = bestBuyOff(state, blow);
  return gravityOf(state, buyOffs(blow)[best] ?? blow) < gravityOf(state, blow) ? best : null;
}

export function blowText(blow: Blow): Localizable {
  const { wounds, knockdown, mark, shock } = blow;
  if (isHarmless(blow)) return phrase("torg.blow.none");
  return [
    wounds && phrase("torg.blow.wounds", { count: wounds }),
    knockdown && phrase("torg.blow.knockdown"),
    mark && phrase(`torg.blow.${mark.replace("/", "or")}`),
    shock && phrase("torg.blow.shock", { count: shock }),
  ].flatMap((part) => part || []);
}

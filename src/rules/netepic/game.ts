import {
  amount,
  decimal,
  figureShape,
  flag,
  gauge,
  group,
  itemShape,
  list,
  oneOf,
  pool,
  rulesOf,
  text,
  whole,
  type Figure,
  type Table,
  type Value,
} from "../core";

export const MOST_DICE = 40;
export const MOST_STANDS = 50;
export const SIDES = ["blue", "red"] as const;
export type Side = (typeof SIDES)[number];

/** The statuses that a power can leave on a unit until the turn ends. */
export const MARKS = ["empowered", "fearless", "guided", "shielded", "doomed", "locked", "silenced"] as const;

export const mastery = whole(0, 4);
export const race = oneOf(["ordinary", "eldar", "ork"], "netepic.race");
export const powerPoints = whole(0, 100);
export const difficulty = whole(1, 6, 4);
export const centimetres = decimal(0, 10_000);
const mark = oneOf(MARKS, "netepic.status");

export const unit = figureShape({
  mastery,
  race,
  side: oneOf(SIDES, "netepic.side"),
  stands: gauge(MOST_STANDS, 1),
  victoryPoints: whole(0, 99, 1),
  daemon: flag(),
  greyKnights: flag(),
  inorganic: flag(),
  powerPoints,
  dice: pool(MOST_DICE),
  backlash: amount(0, 999),
  declared: flag(),
  /** Its victory points have gone to the other side. */
  scored: flag(),
  effects: list(
    group({
      id: text(),
      status: mark,
      power: text(),
      figures: list(group({ label: text(), value: whole(-1e5, 1e5) })),
    }),
  ),
});

/** What one success gives, and what each further one adds. */
const scale = (min: number, max: number, base: number, step: number) => ({
  base: whole(min, max, base),
  step: whole(min, max, step),
});

export const power = itemShape({
  difficulty,
  targets: oneOf(["any", "enemy", "friend", "self", "living", "psyker", "daemon"], "netepic.targets"),
  range: group(scale(0, 500, 25, 10)),
  effect: oneOf(["figures", "stands", "status", "contest"], "netepic.effect"),
  stands: group(scale(0, MOST_STANDS, 1, 1)),
  status: mark,
  lethal: flag(true),
  figures: list(group({ label: text(), ...scale(-500, 500, 1, 1) })),
  instruction: text(),
});

export const gear = itemShape({ bonusDice: whole(0, 20), dieBonus: whole(0, 5), difficultyReduction: whole(0, 5) });
export const points = amount(0, 9999);
export const score = group({ blue: points, red: points });
/** `unseen` is the part of the score that came from hidden units. */
export const battle = group({
  score,
  unseen: list(group({ id: text(), side: oneOf(SIDES, "netepic.side"), points: whole(0, 99) })),
});
export const settings = group({ backlash: oneOf(["off", "activation", "battle"], "netepic.backlashMode", "battle") });

export interface NetEpic {
  figure: Value<typeof unit>;
  items: { power: Value<typeof power>; gear: Value<typeof gear> };
  encounter: Value<typeof battle>;
  settings: Value<typeof settings>;
  event: never;
}

export type UnitState = NetEpic["figure"];
export type Power = NetEpic["items"]["power"];
export type Gear = Pick<NetEpic["items"]["gear"], "bonusDice" | "dieBonus" | "difficultyReduction">;
export type BacklashMode = NetEpic["settings"]["backlash"];
export type Unit = Figure<NetEpic>;
export type Field = Table<NetEpic>;

export const { action, gmAction, oldStage, ruleSet } = rulesOf<NetEpic>();

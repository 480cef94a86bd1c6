// A waiting card as one viewer knows it.
import { copyOf, entriesIn, GM, initialOf, isPlain, type Plain, type Viewer, type Wait } from "../core";
import { areFriends } from "./fighters/sides";
import type { NecromundaTable } from "./game";
import { power as powerShape, powerStep } from "./items";
import { asRead, attemptOf, castShape, copyPower, findPower, type Cast, type PowerCopy } from "./powers/cast";

/** The compendium's power of that name. Failing that, one that just affects those whom it is aimed at. */
function powerByName(known: NecromundaTable, { who, power: { name }, aim }: Cast): PowerCopy {
  const printed = known.world.catalog.find((item) => item.kind === "power" && item.name === name);
  const caster = known.find(who);
  const isHostile = caster && known.findAll(aim.targets).some((target) => !areFriends(known, caster, target));
  const unknown = { target: "anyone", nature: isHostile ? "harmful" : "beneficial", steps: [initialOf(powerStep)] };
  return copyPower({ id: "", name, kind: "power", state: copyOf(powerShape, printed?.state ?? unknown) });
}

/** A card names an unobserved psyker's power, targets and link, and shows its dice. `total` is theirs, if it is at hand. */
export function castAsKnown(cast: Cast, known: NecromundaTable, viewer: Viewer, total = 0): Cast {
  const { id, who, count, success, perils, disruptable, tried = [] } = cast;
  const aim = { ...cast.aim, targets: cast.aim.targets.filter((target) => target === who || viewer.knows(target)) };
  const caster = known.find(who);
  if (viewer.observes(who)) return { ...cast, aim };
  // Whoever controls the psyker has its powers in hand, and chose the aim.
  const inHand = caster && findPower(caster, cast.power.id);
  const power = inHand ?? powerByName(known, { ...cast, aim });
  const link = viewer.knows(aim.link) ? aim.link : "";
  const { willpower = 0, difficulty = 0 } = caster ? attemptOf(caster, power) : {};
  const margin = success ? Math.max(0, total - willpower - difficulty) : 0;
  return copyOf(castShape, {
    ...asRead(power, { total, margin, success, perils, disruptable }),
    ...{ id, who, count, power, tried: tried.filter(viewer.knows) },
    aim: inHand ? aim : { targets: aim.targets, ...(viewer.knows(who) && { at: aim.at, link }) },
    attempt: { willpower, difficulty, concentrated: cast.attempt.concentrated },
  });
}

/** Where a task lists figures, as ids or as entries with an `id` or a `who`. */
const LISTS = [
  "targets",
  "waiting",
  "far",
  "tried",
  "candidates",
  "others",
  "struck",
  "pushed",
  "perils",
  "disrupters",
];

function figureIn(entry: unknown): string {
  const { id, who } = entriesIn(entry);
  return String(id ?? who ?? entry);
}

/** By how much a fighter failed a test gives away its characteristic. */
function blurShortfalls(progress: Plain, viewer: Viewer): void {
  const { who, targets, waiting = [], played = [] } = progress;
  const figures = [who, targets, waiting].flat().map(figureIn);
  if (figures.every(viewer.observes)) return;
  for (const place of [progress, waiting, played].flat().filter(isPlain)) if (place.shortfall) place.shortfall = 1;
}

/** A task can hold the one that follows it, at any depth. */
function rewrite(data: unknown, known: NecromundaTable, viewer: Viewer): void {
  if (Array.isArray(data)) return data.forEach((each) => rewrite(each, known, viewer));
  if (!isPlain(data)) return;
  for (const [key, value] of Object.entries(data)) {
    if (key === "cast" && isPlain(value)) {
      // A Disrupt's total is the casting's.
      data.cast = castAsKnown(copyOf(castShape, value), known, viewer, "far" in data ? Number(data.total) : 0);
    } else if (LISTS.includes(key) && Array.isArray(value)) {
      data[key] = value.filter((entry) => viewer.knows(figureIn(entry)));
    }
    if (key !== "cast") rewrite(data[key], known, viewer);
  }
  if ("cast" in data && "at" in data) blurShortfalls(data, viewer);
}

export function asKnown(wait: Wait, known: NecromundaTable, viewer: Viewer): void {
  // The card speaks of its own figure, even if only as "Someone".
  const isKnown = (id: unknown) => id === entriesIn(wait.memory).who || viewer.knows(String(id));
  wait.offers = wait.offers.filter(({ who }) => who === GM || isKnown(who));
  wait.tasks = wait.tasks.filter((task) => isKnown(entriesIn(task.with).who));
  rewrite([wait.memory, wait.tasks], known, viewer);
}

import type { Localizable, PendingTask, Task } from "../../core";
import {
  figureInPlay,
  GM,
  group,
  list,
  localizableShape,
  mention,
  optional,
  placeArea,
  text,
  withResult,
} from "../../core";
import { findAll, idsOf } from "../fighters/ids";
import { figureStage, pendingShape, type Fighter, type NecromundaTable } from "../game";
import { phraseAbout, phraseOf, say } from "../lines";
import { isInPlay } from "../stats";
import { byName, isPlaced } from "../targets";
import { candidatesFor, caughtBy, type Outline } from "./outlines";

type Caught = { targets: string[] };

function catchFighters(table: NecromundaTable, who: Fighter, targets: string[], next: PendingTask<Caught>): Task[] {
  const caught = findAll(table, targets);
  if (!table.seen(caught).length) say(table, "nobodyCaught", who);
  if (caught.length) say(table, "caught", who, { names: caught.map(mention) });
  return [withResult(next, { targets: idsOf(caught) })];
}

/** The `targets` are caught, unless the GM picks others among the `candidates`. */
export const area = figureStage(
  "area",
  {
    name: localizableShape,
    candidates: list(text()),
    targets: list(text()),
    next: pendingShape<Caught>(),
    /** The fighter who must still be in play for anyone to be caught. */
    actor: optional(text()),
  },
  {
    lasts: "action",
    restsOn: (table, _, { actor }) => (actor ? [figureInPlay(table, actor)] : []),
    input: group({ targets: list(text()) }),
    offers(table, who, { name, candidates, targets }) {
      if (candidates.length === 0) return [];
      const names = findAll(table, targets).map(mention);
      const prompt = phraseAbout(names.length ? "ask.area" : "ask.emptyArea", who, { name, names });
      const pass = phraseOf(names.length ? "ask.asListed" : "ask.nobody");
      const unseen = table.seen(findAll(table, candidates)).length === 0;
      return [{ who: GM, prompt, pass, ...(unseen && { unseen }) }];
    },
    targets: (table, _, { candidates }) => ({ targets: byName(findAll(table, candidates)) }),
    answer: (table, who, { next }, { targets }) => catchFighters(table, who, targets, next),
    otherwise: (table, who, { next, targets, actor }) =>
      actor && !isInPlay(who.state) ? say(table, "lost", who) : catchFighters(table, who, targets, next),
    deleted: (_, { next, targets }) => [withResult(next, { targets })],
  },
);

interface Catching {
  name: Localizable;
  /** The GM is to correct what the map says. */
  askGM?: boolean | undefined;
  /** No dialog has let anyone name those who have no token. */
  isUnlisted?: boolean;
}

/** The map says who is caught. Where it can't, the GM is given a list to correct. */
export function catchIn(
  table: NecromundaTable,
  who: Fighter,
  outline: Outline,
  { name, askGM, isUnlisted }: Catching,
  next: PendingTask<Caught>,
): Task[] {
  const targets = idsOf(caughtBy(table, outline));
  if (outline.area && !outline.isRange && !outline.isZone)
    placeArea(table, who, outline.area, typeof name === "string" ? name : "");
  const isMissed = (other: Fighter) => !isPlaced(table, other);
  const isInDoubt = isUnlisted && table.encounter && outline.area && candidatesFor(table, outline).some(isMissed);
  if (outline.area && !askGM && !table.settings.checksAreas && !isInDoubt) {
    return catchFighters(table, who, targets, next);
  }
  const candidates = [...new Set([...idsOf(candidatesFor(table, outline)), ...targets])];
  // A psyker whom its own Perils has removed still catches others.
  const actor = isInPlay(who.state) ? who.id : undefined;
  return [area({ who: who.id, name, candidates, targets, next, actor })];
}

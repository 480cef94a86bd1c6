import type { Difference, FigureChange, GroupShape, Plain, RuleSet } from "../../rules/core";
import {
  asStored,
  changedValues,
  clamp,
  copyOf,
  differences,
  equal,
  itemShapeOf,
  itemType,
  setAt,
  valueAt,
} from "../../rules/core";
import { embedded, preparedOf, sourceOf } from "../platform/stored";
import type { Step } from "../world/card";
import { actorOf } from "../world/identity";
import { showStatuses } from "../world/status-icons";
import { hasApplied, withApplied } from "./applied";
import { allOf, awaitWrite } from "./await-write";
import { notifyOverlap } from "./edit-notices";
import { byStep } from "./late-writes";
import { leavesIn } from "./shaped-values";
import { detachTokens } from "./unlinked";
import { writeActors } from "./write-actors";
import { isDateWritten, isEncounterWritten, writeDate, writeEncounter } from "./write-encounter";
import { areMovesWritten, writeMoves } from "./write-moves";

/** A rule sees a score with its Active Effects, so one that it raises or lowers is stored as moved by that much. */
function withoutEffects(shape: GroupShape<object>, stored: Plain, now: object, change: Difference): Difference {
  const { before, after } = asStored(change);
  for (const { path, shape: own } of leavesIn(shape, after)) {
    const [base, was, is, becomes] = [stored, before, now, after].map((values) => valueAt(values, path));
    if (own.kind !== "number" || own.amount || typeof base !== "number" || is === base || is !== was) continue;
    setAt(before, path, base);
    setAt(after, path, clamp(base + Number(becomes) - Number(was), own.min, own.max));
  }
  return { before, after };
}

/** The entries to store. A value that is no amount or list, and that was edited since the step was played, stays. */
function valuesToStore(shape: GroupShape<object>, document: Actor | Item, { before, after }: Difference): Plain {
  const now = copyOf(shape, preparedOf(document));
  const edited = leavesIn(shape, after).filter(({ path, shape: own }) => {
    const [was, is, becomes] = [before, now, after].map((values) => valueAt(values, path));
    const isMerged = own.kind === "number" ? own.amount : typeof was === "object" && was && becomes;
    return !isMerged && !equal(was, becomes) && !equal(is, was) && !equal(is, becomes);
  });
  const rest = asStored(after);
  for (const { path } of edited) setAt(rest, path, valueAt(before, path));
  const results = edited.map(({ path }) => [path, valueAt(now, path)] as const);
  if (results.length) notifyOverlap(document, "card", results);
  const stored = sourceOf(document);
  return differences(stored, changedValues(shape, stored, withoutEffects(shape, stored, now, { before, after: rest })));
}

async function writeItems(rules: RuleSet, actor: Actor, { items }: FigureChange, id: string): Promise<void> {
  const [added, edited, removed]: [Plain[], Plain[], string[]] = [[], [], []];
  for (const change of items) {
    const item = actor.items.get(change.id);
    if (change.how === "remove" && item) removed.push(change.id);
    if (change.how === "add" && !item) {
      const { name, img, kind, state } = change.item;
      added.push({ _id: change.id, name, img, type: itemType(rules.id, kind), system: state });
    }
    if (change.how === "edit" && item && !hasApplied(sourceOf(item), id)) {
      const system = valuesToStore(itemShapeOf(rules, change.kind), item, change);
      edited.push({ _id: change.id, system: { ...system, applied: withApplied(sourceOf(item), id) } });
    }
  }
  const writer = embedded(actor, "Item", byStep(id));
  await writer.delete(removed);
  await writer.create(added);
  await writer.update(edited);
}

function isWritten(figure: string, id: string): boolean {
  const actor = actorOf(figure);
  return !actor || hasApplied(sourceOf(actor), id);
}

function writeStates(rules: RuleSet, changes: readonly FigureChange[], id: string): Promise<void> {
  const edits = changes.flatMap((change) => {
    const actor = actorOf(change.id);
    if (!actor || isWritten(change.id, id)) return [];
    const values = valuesToStore(rules.figure, actor, change);
    return [{ actor, system: { ...values, applied: withApplied(sourceOf(actor), id) } }];
  });
  return writeActors(edits, ({ actor }) => isWritten(actor.uuid, id));
}

function writeAllItems(rules: RuleSet, changes: readonly FigureChange[], id: string): Promise<void> {
  return allOf(
    changes.map(async (change) => {
      const actor = actorOf(change.id);
      const isNeedless = () => isWritten(change.id, id);
      if (!actor || isNeedless() || !change.items.length) return;
      await awaitWrite(
        writeItems(rules, actor, change, id).then(() => true),
        isNeedless,
      );
    }),
  );
}

export const isStepWritten = (rules: RuleSet, step: Step): boolean =>
  step.figures.every(({ id }) => isWritten(id, step.id)) &&
  areMovesWritten(rules, step) &&
  isEncounterWritten(step) &&
  isDateWritten(step);

/** Writes one step's changes. Each document is written once, with the step's id, so a retry skips what is done. */
export async function writeStep(rules: RuleSet, step: Step, mayGoOn: () => boolean): Promise<void> {
  const { figures, id } = step;
  const writes = [
    () => detachTokens(figures.filter((change) => !isWritten(change.id, id))),
    // An actor gets the step's id last, so that the id shows that its items are written too.
    () => writeAllItems(rules, figures, id),
    () => writeStates(rules, figures, id),
    () => Promise.all(figures.flatMap((change) => actorOf(change.id) ?? []).map(showStatuses)),
    () => writeMoves(rules, step),
    () => writeEncounter(rules, step),
    () => writeDate(step),
  ];
  for (const write of writes) {
    if (!mayGoOn()) return;
    await write();
  }
}

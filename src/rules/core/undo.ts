import { liveSteps, type PlayedCard } from "./cards";
import type { Changes, ItemChange } from "./changes";
import type { Difference } from "./difference";
import { itemShapeOf, type Figure } from "./figure";
import { isAt, isTurnOnly } from "./map";
import { mergeGroupChange, type Conflict } from "./merge";
import { firstOf, mention, phrase, type Phrase } from "./phrase";
import { entriesIn, equal } from "./plain";
import type { GroupShape } from "./shapes";
import type { Table } from "./table";
import { copyOf } from "./validate";
import type { Game } from "./world";

function revert(shape: GroupShape, { before, after }: Difference, holder: { state: object }): Conflict[] {
  const conflicts: Conflict[] = [];
  holder.state = mergeGroupChange(shape, after, before, entriesIn(holder.state), conflicts);
  return conflicts;
}

function revertItem<G extends Game>({ rules }: Table<G>, figure: Figure<G>, change: ItemChange): Phrase[] {
  const item = figure.allItems.find(({ id }) => id === change.id);
  if (change.how === "add") figure.removeItem(change.id);
  if (change.how === "remove" && !item) figure.addItem(change.item);
  if (change.how !== "edit" || !item) return [];
  const conflicts = revert(itemShapeOf(rules, change.kind), change, item);
  return conflicts.map(({ why }) => phrase(`undo.${why}`, { who: mention(figure), what: item.name }));
}

/** A value's label, or else that of what holds it. */
function labelOf(rules: { id: string }, path: string) {
  const keys = path.split(".").map((_, at, all) => `${rules.id}.fields.${all.slice(0, all.length - at).join(".")}`);
  return firstOf(...keys, "undo.other");
}

function recalculated<G extends Game>({ rules, settings }: Table<G>, figure: Figure<G>): G["figure"] {
  const state = copyOf(rules.figure, figure.state);
  rules.recalculate?.(state, figure.allItems, figure.state, settings);
  return state;
}

function revertFigures<G extends Game>(table: Table<G>, { figures }: Changes): Phrase[] {
  return figures.flatMap((change) => {
    const who = mention(change);
    const figure = table.find(change.id);
    if (!figure) return [phrase("undo.gone", { who })];
    const wasInStep = equal(recalculated(table, figure), figure.state);
    const conflicts = revert(table.rules.figure, change, figure);
    const itemNotes = change.items.flatMap((item) => revertItem(table, figure, item));
    // What follows from an edit stays with it, even from one to a value that this step didn't change.
    // Values that an Active Effect has put out of step are no edit.
    if (wasInStep || conflicts.some(({ why }) => why !== "secret")) figure.state = recalculated(table, figure);
    return [
      ...conflicts.map(({ why, path }) => phrase(`undo.${why}`, { who, what: labelOf(table.rules, path) })),
      ...itemNotes,
    ];
  });
}

function revertMoves<G extends Game>(table: Table<G>, { moves = [] }: Changes): Phrase[] {
  return moves.flatMap((move) => {
    const { figure, token, from, to, turn } = move;
    const [{ map }, who] = [table, table.find(figure)];
    const base = map?.basesOf(figure).find((each) => each.token === token);
    if (!map || !base || !who) return [];
    if (isTurnOnly(move) ? base.facing !== turn?.to : isAt(map, base, from)) return [];
    if (!isAt(map, base, to)) return [phrase("undo.moved", { who: mention(who) })];
    table.move(base, isTurnOnly(move) ? base : from, turn && { turn: { from: turn.to, to: turn.from } });
    return [];
  });
}

function revertEncounterAndClock<G extends Game>(table: Table<G>, { encounter, clock }: Changes): Phrase[] {
  const current = table.encounter?.id === encounter?.id ? table.encounter : null;
  const [from, to = current?.round] = encounter?.rounds ?? [];
  if (encounter && (!current || current.round !== to)) return [phrase("undo.encounter")];
  if (clock) table.time -= clock.to - clock.from;
  if (!encounter || !current) return [];
  current.round = from ?? current.round;
  const conflicts = revert(table.rules.encounter, encounter, current);
  return conflicts.map(({ why }) => phrase(why === "secret" ? "undo.shown" : "undo.encounter"));
}

/** Takes back a card's steps from the index `from` on, last first, and says what stays. */
export function undo<G extends Game>(table: Table<G>, card: Pick<PlayedCard, "history">, from: number, why?: Phrase) {
  const notes = liveSteps(card)
    .slice(from)
    .reverse()
    .flatMap((step) => [
      ...revertFigures(table, step),
      ...revertMoves(table, step),
      ...revertEncounterAndClock(table, step),
    ]);
  if (from === 0) {
    table.report({ type: "undone" });
    table.heading("undo.done", undefined, { folds: false });
    if (why) table.show({ kind: "text", text: why, tone: "quiet" });
  }
  for (const text of new Map(notes.map((note) => [JSON.stringify(note), note])).values()) {
    table.show({ kind: "text", text, tone: "warn" });
  }
}

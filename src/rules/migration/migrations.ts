import { isPlain, valueAt, type Plain, type Wait } from "../core";
import { htmlOf } from "../core/html";

/**
 * Turns one format into the next, in place. A figure, an item or an encounter may come in part, as a token's
 * differences and a card's history do, so change only the keys that are there. Throw if something can't be converted.
 */
export interface Migration {
  figure?(state: Plain, rules: string): void;
  item?(state: Plain, rules: string, kind: string): void;
  encounter?(state: Plain, rules: string): void;
  settings?(values: Plain, rules: string): void;
  /** By rule set, the settings that this migration does away with, each with its default, so that they can still be read. */
  formerSettings?: Readonly<Record<string, Plain>>;
  /** A command's input, and a card's lines. The changes in its history go through the members above. */
  message?(command: Plain, story: Plain | null, rules: string): void;
  /** What every waiting card needs. A rule set converts its own tasks afterwards. */
  wait?(wait: Wait): void;
}

const makeRich = (key: string) => (state: Plain) => {
  if (typeof state[key] === "string") state[key] = htmlOf(state[key]);
};

/** Format 1 stored a value for observers as `{veiled, of}`. */
function renameObserverValues(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  Object.values(value).forEach(renameObserverValues);
  if (!isPlain(value) || !("veiled" in value)) return;
  Object.assign(value, { value: value.veiled, observersOf: value.of });
  delete value.veiled;
  delete value.of;
}

const toFormat2: Migration = {
  figure: makeRich("notes"),
  item: makeRich("description"),
  message(_, story) {
    if (!story) return;
    renameObserverValues([story.title, story.log]);
    // A card with a line and no step was refused, and only that line said why.
    const code = valueAt(story, "history.length") === 0 && valueAt(story, "log.0.text.key");
    Object.assign(story, { events: code ? [{ type: "refused", code }] : [], newEventsFrom: 0 });
  },
  wait(wait) {
    renameObserverValues(wait);
    wait.tasks = [];
  },
};

/** The first turns format 1 into format 2. Add one whenever `FORMAT` rises. */
export const MIGRATIONS: readonly Migration[] = [toFormat2];

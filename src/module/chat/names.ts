import { isPlain, type Viewer } from "../../rules/core";
import { shortened } from "../i18n/localize";

/** A piece of a sentence. One that is a figure's name has its id. */
export interface Span {
  text: string;
  figure?: string | undefined;
}

/** The figures that a line speaks of by name to this viewer. A name that two of them share is nobody's. */
function namesIn(value: unknown, viewer: Viewer, found = new Map<string, string>()): Map<string, string> {
  if (isPlain(value) && typeof value.who === "string" && typeof value.name === "string") {
    const name = shortened(value.name);
    if (name && viewer.knows(value.who)) found.set(name, (found.get(name) ?? value.who) === value.who ? value.who : "");
  } else if (typeof value === "object" && value !== null) {
    for (const each of Object.values(value)) namesIn(each, viewer, found);
  }
  return found;
}

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Cuts the `text` that was worded from `source` at each figure's name, so that pointing at one can light its token. */
export function spansOf(text: string, source: unknown, viewer: Viewer): Span[] {
  const names = namesIn(source, viewer);
  if (names.size === 0) return [{ text }];
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
  const pieces = text.split(new RegExp(`(?<!\\w)(${longestFirst.map(escaped).join("|")})(?!\\w)`));
  return pieces.map((piece, at) => ({ text: piece, figure: at % 2 ? names.get(piece) : undefined }));
}

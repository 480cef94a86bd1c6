import type { LineView } from "./card-view";

interface Part {
  /** Without one, its lines aren't folded. */
  heading?: LineView;
  lines: LineView[];
}

const isResult = ({ kind, icon }: LineView) => kind === "verdict" || (kind === "text" && icon !== undefined);

/** A card's lines in parts, each from a folding heading to the next. The part that a question is about stays open. */
export function foldedLines(lines: readonly LineView[], isWaiting: boolean) {
  const parts: Part[] = [{ lines: [] }];
  for (const line of lines) {
    if (line.folds) parts.push({ heading: line, lines: [] });
    else if (line.folds === false) parts.push({ lines: [line] });
    else parts.at(-1)?.lines.push(line);
  }
  return parts.map((part) => ({
    ...part,
    results: part.lines.filter(isResult),
    isOpen: isWaiting && part === parts.at(-1),
  }));
}

import type { Labels } from "./labels";
import { BRACKETS, cached } from "./patterns";

/** A line as it was pasted, and its place from 1. */
export interface RawLine {
  raw: string;
  number: number;
}

export interface Line extends RawLine {
  /** With no Markdown and single spaces. Empty for a blank line. */
  text: string;
  heading: boolean;
  bullet: boolean;
}

/** Stands for the line break before a bullet, which is never a mere wrap. It counts as white space. */
export const BULLET = "\v";

const everyBracket = new RegExp(BRACKETS, "g");

export const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();
export const withoutBrackets = (text: string): string => text.replace(everyBracket, " ");

export const withoutEmphasis = (text: string): string =>
  text.replace(/\*{2,3}|__|`/g, "").replace(/(?<![\p{L}\p{N}])([*_])(\S[^*_]{0,200})\1(?![\p{L}\p{N}])/gu, "$2");

/** One kind of line break, space and digit, with nothing invisible and no terminal colours. */
export const normalise = (text: string): string =>
  text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/\u00ad(?=\n)/g, "-")
    .replace(/(?![\t\n])\p{Cc}\[[\d;]{0,20}m/gu, "")
    .replace(/[０-９＋]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\ufeff\u200b\u2060\u00ad]|(?![\t\n])\p{Cc}/gu, "")
    .replace(/\p{Zs}/gu, " ");

const isPageNumber = (text: string): boolean => /^page \d+(?: of \d+)?$/i.test(text);
export const isDivider = (text: string): boolean => /^[-–—=_|:+\s]+$/.test(text) && /--|==|:-|-:/.test(text);

function cleanLine({ raw, number }: RawLine): Line {
  const [, marker = "", rest = ""] = /^(?:> ?)?(#{1,6} |[-*+•‣▪] |•)?(.*)$/s.exec(squeeze(withoutEmphasis(raw))) ?? [];
  const heading = marker.startsWith("#");
  const text = isDivider(raw) ? "" : (heading ? rest.replace(/ #{1,6}$/, "") : rest).trim();
  return { raw, number, text, heading, bullet: marker !== "" && !heading };
}

/** Each two words that follow each other in a label. */
const wordPairsOf = cached(({ all }: Labels) => {
  const pairs = all.flatMap((label) => {
    const words = label.toLowerCase().split(" ");
    return words.slice(1).map((word, at) => `${words[at]} ${word}`);
  });
  return new Set(pairs);
});

/** If the break between two lines falls inside a word or a label: what to cut from the first, and put between. */
function rejoin(labels: Labels, above: string, below: string): { cut: number; between: string } | undefined {
  const end = above.slice(-24);
  if (/\p{L}[-‐]$/u.test(end) && /^\p{L}/u.test(below)) {
    const oneWord = /^\p{Ll}/u.test(below) || (/\p{Lu}{2}.$/u.test(end) && /^\p{Lu}(?!\p{Ll})/u.test(below));
    return { cut: oneWord ? 1 : 0, between: "" };
  }
  const pair = `${end.slice(end.search(/[^ ,;]*$/))} ${/^[a-z/]*/i.exec(below)?.[0]}`;
  return wordPairsOf(labels).has(pair.toLowerCase()) ? { cut: 0, between: " " } : undefined;
}

const LONGEST_REJOINED = 2000;

/** Takes out what pages and Markdown put in. Blank lines stay, one for each run. */
export function cleanLines(labels: Labels, rawLines: readonly RawLine[]): Line[] {
  const lines: Line[] = [];
  for (const rawLine of rawLines) {
    const line = cleanLine(rawLine);
    const above = lines.at(-1);
    if (isPageNumber(line.text) || (!line.text && above?.text === "")) continue;
    const joint = above && !line.bullet && above.raw.length < LONGEST_REJOINED && rejoin(labels, above.text, line.text);
    if (!joint) {
      lines.push(line);
      continue;
    }
    const join = (start: string, end: string) => start.slice(0, start.length - joint.cut) + joint.between + end;
    above.text = join(above.text, line.text);
    above.raw = join(above.raw.trimEnd(), line.raw.trimStart());
  }
  return lines;
}

export const joinLines = (lines: readonly Line[]): string =>
  lines.map(({ text, bullet }, at) => (at === 0 ? "" : bullet ? BULLET : "\n") + text).join("");

/** The nearest line with text, looking one step from `at`. Blank lines never come in pairs. */
export const nearest = (lines: readonly Line[], at: number, step: 1 | -1): number =>
  lines[at + step]?.text === "" ? at + 2 * step : at + step;

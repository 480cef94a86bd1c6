import { refuse } from "../core/refusal";

// Browsers and Node both have it, but the language's own library doesn't declare it.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

const MEGABYTES = 5;

export function checkSize(bytes: number): void {
  if (bytes > MEGABYTES * 2 ** 20) refuse("import.refusal.tooLarge", { limit: MEGABYTES });
}

/** A file's text, from UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this encoding as Latin-1 and loses curly quotes and dashes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

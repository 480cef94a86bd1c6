export const HARD_SPACE = "\u00a0";
/** An em space, since HTML shows a tab as one space. */
export const TAB = "\u2003";

/** Makes line breaks and runs of spaces show in text that is already escaped. */
export function paragraphsOf(escaped: string): string {
  const line = (text: string) => text.replace(/^ | (?= |$)/g, HARD_SPACE).replaceAll("\t", TAB);
  const paragraphs = escaped.trim() ? escaped.replace(/\r\n?/g, "\n").split("\n\n") : [];
  return paragraphs.map((each) => `<p>${each.split("\n").map(line).join("<br>") || "<br>"}</p>`).join("");
}

/** HTML that shows plain text as it was typed. */
export const htmlOf = (text: string): string =>
  paragraphsOf(text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"));

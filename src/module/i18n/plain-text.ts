import { HARD_SPACE, paragraphsOf, TAB } from "../../rules/core/html";

const SECRETS = "section.secret:not(.revealed)";
const BLOCKS = "p, h1, h2, h3, h4, h5, h6, ul, ol, table, pre";
const LINK = /@\w+\[[^\]]*]{([^}]*)}|\[\[[^\]]*]]{([^}]*)}|\[\[(?:\/\w+ )?([^\]]*)]]/g;

/** A macro may store text with no markup, whose line breaks HTML would lose. */
export const markupOf = (stored: string): string => (/<[a-z]/i.test(stored) ? stored : paragraphsOf(stored));

export function withoutSecrets(html: string): HTMLElement {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(SECRETS)) secret.remove();
  return body;
}

/** Rich text for a tooltip, a card or the clipboard: no markup and no secrets, and each link as its label. */
export function plainText(stored = ""): string {
  const body = withoutSecrets(markupOf(stored));
  for (const each of body.querySelectorAll("br, li, tr")) each.after("\n");
  for (const cell of body.querySelectorAll(":is(td, th):not(:last-child)")) cell.after("\t");
  for (const block of body.querySelectorAll(BLOCKS)) if (!block.parentElement?.closest("li, tr")) block.after("\n\n");
  const text = (body.textContent ?? "").replace(LINK, "$1$2$3");
  return text.replaceAll(HARD_SPACE, " ").replaceAll(TAB, "\t").trimEnd();
}

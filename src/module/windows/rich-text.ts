import { idFrom } from "../../rules/core";
import { HARD_SPACE, paragraphsOf, TAB } from "../../rules/core/html";

type Owner = Actor | Item;

const SECRETS = "section.secret:not(.revealed)";
const BLOCKS = "p, h1, h2, h3, h4, h5, h6, ul, ol, table, pre";
const LINK = /@\w+\[[^\]]*]{([^}]*)}|\[\[[^\]]*]]{([^}]*)}|\[\[(?:\/\w+ )?([^\]]*)]]/g;

/** A macro may store text with no markup, whose line breaks HTML would lose. */
export const markupOf = (stored: string): string => (/<[a-z]/i.test(stored) ? stored : paragraphsOf(stored));

/** The server cleans what is written to an HTML field, but not what a token held before its world was upgraded. */
const cleaned = (stored: string): string => foundry.utils.cleanHTML(markupOf(stored));

function withoutSecrets(html: string): HTMLElement {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(SECRETS)) secret.remove();
  return body;
}

/** Rich text for a tooltip or the clipboard: no markup and no secrets, and each link as its label. */
export function plainText(stored = ""): string {
  const body = withoutSecrets(markupOf(stored));
  for (const each of body.querySelectorAll("br, li, tr")) each.after("\n");
  for (const cell of body.querySelectorAll(":is(td, th):not(:last-child)")) cell.after("\t");
  for (const block of body.querySelectorAll(BLOCKS)) if (!block.parentElement?.closest("li, tr")) block.after("\n\n");
  const text = (body.textContent ?? "").replace(LINK, "$1$2$3");
  return text.replaceAll(HARD_SPACE, " ").replaceAll(TAB, "\t").trimEnd();
}

/** Rich text for a chat message, which Foundry enriches without its owner's roll data. */
export function publicHtml(stored: string, owner: Owner): string {
  const filled = (roll: string) => Roll.replaceFormulaData(roll, owner.getRollData());
  return withoutSecrets(cleaned(stored)).innerHTML.replace(/\[\[.*?]]/g, filled);
}

/** Rich text with its links and rolls, and its secrets for an owner. `data-drawn` changes when the text must be redrawn. */
export async function enriched(stored: string, owner: Owner | null, style = ""): Promise<string> {
  const secrets = owner?.isOwner ?? false;
  const rollData = owner?.getRollData() ?? {};
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(cleaned(stored), {
    secrets,
    rollData,
    relativeTo: owner ?? undefined,
  });
  const numbers = Roll.replaceFormulaData(stored.match(/@[\w.]+/g)?.join(" ") ?? "", rollData);
  const drawn = idFrom([owner?.uuid, style, secrets, numbers, stored].join("\n"));
  const actor = owner && "actor" in owner ? owner.actor : owner;
  const whose = actor ? ` data-rich-actor="${actor.uuid}"` : "";
  return `<div class="psi-rich ${style}" data-drawn="${drawn}"${whose}>${html}</div>`;
}

async function ownerAt(uuid = ""): Promise<Owner | null> {
  const found: unknown = uuid && (await fromUuid(uuid));
  return found instanceof Actor || found instanceof Item ? found : null;
}

interface Root {
  /** What `psionicsRich` has begun, by the mark that it left in the markup. */
  enriching: Map<string, Promise<string>>;
}

export function registerRichHelpers(): void {
  Handlebars.registerHelper("psionicsPlain", (stored: string) => plainText(stored));
  Handlebars.registerHelper(
    "psionicsRich",
    (stored: string, { hash, data }: { hash: { of?: string | Handlebars.SafeString }; data: { root: Root } }) => {
      if (!stored) return "";
      const mark = `<!--${foundry.utils.randomID()}-->`;
      const owner = ownerAt(hash.of?.toString());
      data.root.enriching.set(
        mark,
        owner.then((found) => enriched(stored, found, "psi-hint")),
      );
      return new Handlebars.SafeString(mark);
    },
  );
}

/** Enriching takes time and a Handlebars helper can't wait, so its results are put in afterwards. */
export async function withRichText(draw: (root: Root) => Promise<string>): Promise<string> {
  const enriching: Root["enriching"] = new Map();
  const html = await draw({ enriching });
  if (enriching.size === 0) return html;
  const parts = html.split(/(<!--\w+-->)/);
  return (await Promise.all(parts.map((part) => enriching.get(part) ?? part))).join("");
}

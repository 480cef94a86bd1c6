import { idFrom } from "../../rules/core";
import { markupOf, plainText, withoutSecrets } from "../i18n/plain-text";

type Owner = Actor | Item;

/** The server cleans what is written to an HTML field, but not what a token held before its world was upgraded. */
const cleaned = (stored: string): string => foundry.utils.cleanHTML(markupOf(stored));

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

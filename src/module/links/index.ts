import { t } from "../i18n/localize";
import { onHook } from "../platform/hooks";
import { itemOf } from "../world/identity";
import { kindOf } from "../world/registry";

const pin = async (item: Item, slot?: number) => (await import("./hotbar")).pin(item, slot);

/** Only a character's own item has a use. Foundry makes its usual shortcut for any other. */
function ownedItem(uuid = ""): Item | undefined {
  const item = itemOf(uuid);
  return item && kindOf(item) && item.isOwner ? item : undefined;
}

const rollLinks = {
  id: "psionics",
  pattern: /\[\[\/(power|act) ([^\]]+)]](?:{([^}]+)})?/g,
  enricher: async ([, verb = "", text = "", label]: RegExpMatchArray) =>
    (await import("./link")).anchorFor(verb, text, label),
  onRender: async (element: HTMLElement) => (await import("./link")).activate(element),
};

export function addLinks(): void {
  onHook("hotbarDrop", (_: unknown, { uuid }: { uuid?: string }, slot: number | string) => {
    const item = ownedItem(uuid);
    if (item) void pin(item, Number(slot));
    return !item;
  });
  onHook("getHeaderControlsPsionicsItemSheet", (sheet: { document: Item }, controls: object[]) => {
    const item = ownedItem(sheet.document.uuid);
    const control = { action: "psionicsPin", icon: "fa-solid fa-thumbtack", label: t("links.pin") };
    if (item) controls.push({ ...control, onClick: () => pin(item) });
  });
  CONFIG.TextEditor.enrichers.push(rollLinks);
}

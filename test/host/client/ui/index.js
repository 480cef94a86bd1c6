import { fault } from "../core/faults.js";
import { ClientDocument } from "../documents/client-document.js";
import { createBanner } from "./banner.js";
import { createBoard } from "./board/board.js";
import { createTools } from "./board/tools.js";
import { renderHTML } from "./chat-message.js";
import { closeContextMenu } from "./context-menu.js";
import { registerCoreSheets } from "./core-sheets.js";
import { DialogV2 } from "./dialog.js";
import { installDocumentApps } from "./document-apps.js";
import { installDocumentDialogs } from "./document-dialogs.js";
import { cleanHTML, h } from "./dom.js";
import { installFieldInputs } from "./form-fields.js";
import { helpers } from "./helpers.js";
import { Hotbar } from "./hotbar.js";
import { ClientKeybindings } from "./keybindings.js";
import { listenToKeys } from "./keyboard.js";
import { installNamespaces, sidebarTabs } from "./namespaces.js";
import { Notifications } from "./notifications.js";
import { HTMLProseMirrorElement } from "./rich-text-element.js";
import { rollHTML } from "./roll-html.js";
import { HTMLSecretBlockElement } from "./secret-block.js";
import { renderPack } from "./sidebar/compendium.js";
import { SettingsConfig } from "./sidebar/settings.js";
import { Sidebar, SIDEBAR_TABS } from "./sidebar/sidebar.js";
import { Handlebars } from "./templates.js";
import { HTMLEnrichedContentElement, listenToLinks } from "./text-editor.js";
import { applyColorScheme, registerThemeSettings } from "./themes.js";
import { TokenHUD } from "./token-hud.js";
import { TooltipManager } from "./tooltip.js";
import { ToursCollection } from "./tour.js";

export { coreStrings } from "./strings.js";

/** Everything that a system may use from its first line. */
export function installInterface() {
  installNamespaces();
  foundry.utils.cleanHTML = cleanHTML;
  installFieldInputs();
  installDocumentApps(ClientDocument);
  installDocumentDialogs(ClientDocument);
  Object.assign(Roll.prototype, rollHTML);
  registerThemeSettings();
  registerCoreSheets();
  Handlebars.registerHelper(helpers);
  globalThis.Handlebars = Handlebars;
  ChatMessage.prototype.renderHTML = renderHTML;
  foundry.documents.collections.CompendiumCollection.prototype.render = renderPack;
  for (const element of [HTMLProseMirrorElement, HTMLSecretBlockElement, HTMLEnrichedContentElement])
    customElements.define(element.tagName, element);
  CONFIG.TextEditor = { enrichers: [] };
  CONFIG.Token.hudClass = TokenHUD;
  CONFIG.ui = { sidebar: Sidebar, hotbar: Hotbar };
  for (const tab of Object.values(sidebarTabs)) CONFIG.ui[tab.tabName] = tab;
  CONFIG.queries.dialog = ({ type, config }) => DialogV2[type](config);
  game.keybindings = new ClientKeybindings();
  game.tours = new ToursCollection();
  game.tooltip = new TooltipManager();
  game.settings.sheet = new SettingsConfig();
  Object.assign(ui, { notifications: new Notifications(), windows: {}, activeWindow: null, context: null });
}

/** Draws the page. Runs after `setup` and before `ready`. */
export async function renderInterface() {
  const part = (tag, id, ...children) => h(tag, { id }, children);
  const regions = [
    createBanner(),
    createBoard(),
    part("section", "ui-left", createTools()),
    part("section", "ui-middle", part("div", "ui-top"), part("div", "ui-bottom", part("template", "hotbar"))),
    part("section", "ui-right", part("template", "sidebar")),
  ];
  document.body.classList.add("vtt", "game", `system-${game.system.id}`);
  document.body.append(h("div", { id: "interface" }, regions), ui.notifications.element);
  applyColorScheme();
  game.tooltip.activateEventListeners();
  listenToLinks();
  document.addEventListener("click", closeContextMenu);
  listenToKeys();

  const names = ["sidebar", ...Object.keys(SIDEBAR_TABS), "hotbar"];
  for (const name of names) ui[name] = new CONFIG.ui[name]();
  for (const name of names)
    await ui[name].render({ force: true }).catch((error) => fault(`Error drawing ui.${name}`, error));
}

import { deprecatedGlobal, strict } from "../core/strict.js";
import { ActorSheetV2 } from "./actor-sheet.js";
import { ApplicationV2, instances } from "./application.js";
import { ContextMenu } from "./context-menu.js";
import { DialogV2 } from "./dialog.js";
import { DocumentSheetV2, ItemSheetV2 } from "./document-sheet.js";
import { DragDrop } from "./drag-drop.js";
import { ActiveEffectConfig } from "./effect-config.js";
import { FilePicker } from "./file-picker.js";
import { FormDataExtended } from "./form-data.js";
import * as inputs from "./form-fields.js";
import { HandlebarsApplicationMixin } from "./handlebars-application.js";
import { Hotbar } from "./hotbar.js";
import { Notifications } from "./notifications.js";
import { HTMLProseMirrorElement } from "./rich-text-element.js";
import { HTMLSecretBlockElement } from "./secret-block.js";
import { DocumentSheetConfig } from "./sheet-config.js";
import { ChatLog } from "./sidebar/chat-log.js";
import { CombatTracker } from "./sidebar/combat-tracker.js";
import { Compendium, CompendiumDirectory } from "./sidebar/compendium.js";
import * as directories from "./sidebar/directory.js";
import { Settings, SettingsConfig } from "./sidebar/settings.js";
import { Sidebar } from "./sidebar/sidebar.js";
import { AbstractSidebarTab } from "./sidebar/tab.js";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.js";
import { TextEditor } from "./text-editor.js";
import { TokenHUD } from "./token-hud.js";
import { Tour } from "./tour.js";

const pick = (source, test) => Object.fromEntries(Object.entries(source).filter(([name]) => test.test(name)));

const { DocumentDirectory, ...directoryTabs } = pick(directories, /Directory$/);
export const sidebarTabs = { ChatLog, CombatTracker, ...directoryTabs, CompendiumDirectory, Settings };

const applications = {
  instances,
  api: { ApplicationV2, DialogV2, Dialog: DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
  apps: { DocumentSheetConfig, FilePicker },
  elements: { HTMLProseMirrorElement, HTMLSecretBlockElement },
  fields: pick(inputs, /^create/),
  handlebars: { getTemplate, loadTemplates, renderTemplate },
  hud: { TokenHUD },
  settings: { SettingsConfig },
  sheets: { ActiveEffectConfig, ActorSheetV2, ItemSheetV2, ActorSheet: ActorSheetV2, ItemSheet: ItemSheetV2 },
  sidebar: { AbstractSidebarTab, DocumentDirectory, Sidebar, apps: { Compendium }, tabs: sidebarTabs },
  ui: { Hotbar, Notifications },
  ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
};

/** Systems name the V1 sheets to unregister them. They can't be opened here. */
class ApplicationV1 {
  constructor() {
    throw new Error("The stand-in has no V1 applications");
  }
}
const appv1 = {
  sheets: {
    ActorSheet: class ActorSheet extends ApplicationV1 {},
    ItemSheet: class ItemSheet extends ApplicationV1 {},
  },
};

const OLD_GLOBALS = {
  "foundry.applications.apps": applications.apps,
  "foundry.applications.handlebars": applications.handlebars,
  "foundry.applications.sidebar.tabs": sidebarTabs,
  "foundry.applications.ux": applications.ux,
  "foundry.appv1.sheets": appv1.sheets,
  "foundry.nue": { Tour },
};

function strictTree(name, members) {
  const wrap = ([key, value]) => [key, value.constructor === Object ? strictTree(`${name}.${key}`, value) : value];
  return strict(name, Object.fromEntries(Object.entries(members).map(wrap)));
}

export function installNamespaces() {
  for (const [key, members] of Object.entries({ applications, appv1, nue: { Tour } })) {
    foundry[key] = strictTree(`foundry.${key}`, members);
  }
  for (const [home, members] of Object.entries(OLD_GLOBALS)) {
    for (const [name, value] of Object.entries(members)) deprecatedGlobal(name, `${home}.${name}`, () => value);
  }
}

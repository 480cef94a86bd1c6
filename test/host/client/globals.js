import { documents, documentTypes, makeConfig } from "./config.js";
import { audio } from "./core/audio.js";
import { boot, v14 } from "./core/boot.js";
import { Collection } from "./core/collection.js";
import { CONST } from "./core/const.js";
import { Hooks } from "./core/hooks.js";
import { Localization } from "./core/i18n.js";
import { ClientSettings } from "./core/settings.js";
import { Socket } from "./core/socket.js";
import { deprecatedGlobal, strict } from "./core/strict.js";
import * as utils from "./core/utils.js";
import { ForcedDeletion, ForcedReplacement } from "./data/changes.js";
import { DataModelValidationError } from "./data/field.js";
import * as fields from "./data/fields.js";
import { DataModel, TypeDataModel } from "./data/model.js";
import { Roll } from "./dice/roll.js";
import * as terms from "./dice/terms.js";
import { canvas, Token } from "./documents/canvas.js";
import * as collections from "./documents/collections.js";
import { Document } from "./documents/document.js";
import { ActiveEffectTypeDataModel } from "./documents/schemas.js";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/uuid.js";

const getDocumentClass = (name) => CONFIG[name].documentClass;

function makeFoundry() {
  const space = (name, members) => strict(`foundry.${name}`, { ...members });
  const operators = space("data.operators", { ForcedDeletion, ForcedReplacement });
  return strict("foundry", {
    CONST,
    abstract: space("abstract", { DataModel, TypeDataModel, Document }),
    canvas: space("canvas", { placeables: space("canvas.placeables", { Token }) }),
    data: space("data", {
      fields: space("data.fields", fields),
      validation: space("data.validation", { DataModelValidationError }),
      ...(v14 ? { operators, ActiveEffectTypeDataModel } : {}),
    }),
    dice: space("dice", { Roll, terms: space("dice.terms", terms) }),
    documents: space("documents", { ...documents, collections: space("documents.collections", collections) }),
    helpers: space("helpers", { Hooks, Localization }),
    utils: space("utils", { ...utils, fromUuid, fromUuidSync, parseUuid, getDocumentClass }),
  });
}

/** The game as it is at `init`: no user, documents, packs or translations. */
function makeGame(storedSettings) {
  const { generation, build, system, world, userId } = boot;
  const members = {
    system,
    world,
    userId,
    documentTypes,
    release: { generation, build, version: `${generation}.${build}` },
    version: `${generation}.${build}`,
    view: "game",
    ready: false,
    paused: false,
    _documentsReady: false,
    modules: new Collection(),
    collections: new Collection(),
    packs: new Collection(),
    socket: new Socket(),
    settings: new ClientSettings(storedSettings),
    i18n: new Localization(),
    get user() {
      return members.users?.current ?? null;
    },
    get combat() {
      return members.combats?.viewed ?? null;
    },
    audio,
    canvas,
  };
  return strict("game", members, { optional: ["dice3d", system.id] });
}

export function installGlobals(storedSettings) {
  Object.assign(globalThis, documents, { Hooks, CONST, Roll, canvas, fromUuid, fromUuidSync, getDocumentClass });
  Object.assign(globalThis, {
    ui: strict("ui", {}, { optional: ["chat", "combat", "sidebar", "hotbar"] }),
    foundry: makeFoundry(),
    game: makeGame(storedSettings),
    CONFIG: makeConfig(),
  });
  for (const [name, cls] of Object.entries(collections)) {
    deprecatedGlobal(name, `foundry.documents.collections.${name}`, () => cls);
  }
  deprecatedGlobal("Token", "foundry.canvas.placeables.Token", () => Token);
  if (!v14) return;
  globalThis._del = new ForcedDeletion();
  globalThis._replace = ForcedReplacement.create;
  globalThis._loc = (key, data) => game.i18n.localize(key, data);
}

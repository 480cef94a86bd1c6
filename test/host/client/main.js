// Starts the page, in Foundry's order.
import { DOCUMENTS, ROLES, WORLD_DOCUMENTS } from "../common/constants.js";
import { prepareDataModels } from "./checks.js";
import { boot, standIn } from "./core/boot.js";
import { connect, disconnect, idle, releaseEvents, requestWorld } from "./core/connection.js";
import { fault } from "./core/faults.js";
import { Hooks } from "./core/hooks.js";
import { installPrimitives } from "./core/primitives.js";
import { GameTime, registerCoreSettings } from "./core/settings.js";
import { diceSoNice } from "./dice/dice-so-nice.js";
import { initializeCanvas, InterfaceCanvasGroup, TokenLayer } from "./documents/canvas.js";
import * as collections from "./documents/collections.js";
import { watchExpiry } from "./documents/effect.js";
import { Grid } from "./documents/grid.js";
import { mirror } from "./documents/operations.js";
import { installGlobals } from "./globals.js";
import { installTracing } from "./tracing.js";
import { coreStrings, installInterface, renderInterface } from "./ui/index.js";

const { WorldCollection, CompendiumCollection } = collections;
const COLLECTIONS = {
  Actor: collections.Actors,
  ChatMessage: collections.ChatMessages,
  Combat: collections.CombatEncounters,
  Item: collections.Items,
  Scene: collections.Scenes,
  User: collections.Users,
};

/** Everyone but the GM who hosts comes in over plain http, where these are missing. */
function dropSecureContext() {
  delete Crypto.prototype.subtle;
  delete Crypto.prototype.randomUUID;
  delete Navigator.prototype.clipboard;
}

async function loadSystemCode() {
  const urlOf = (path) => new URL(`systems/${boot.system.id}/${path}`, document.baseURI).href;
  for (const path of boot.system.scripts) {
    const script = Object.assign(document.createElement("script"), { src: urlOf(path) });
    await new Promise((resolve) => (document.head.appendChild(script).onload = resolve));
  }
  for (const path of boot.system.esmodules) {
    await import(urlOf(path)).catch((error) => fault(`Error in ${path}`, error));
  }
}

function buildDocuments({ world, active, packs }) {
  for (const pack of packs) game.packs.set(pack.metadata.id, new CompendiumCollection(pack));
  for (const name of WORLD_DOCUMENTS) {
    const collection = new (COLLECTIONS[name] ?? WorldCollection)(name);
    game.collections.set(name, (game[DOCUMENTS[name].collection] = collection));
    for (const data of world[DOCUMENTS[name].collection]) collection._load(data);
  }
  for (const user of game.users) user.active = active.includes(user.id);
  game._documentsReady = true;
  for (const collection of game.collections) for (const entry of collection) entry._safePrepareData();
}

async function start() {
  Object.assign(standIn, { idle, connect, disconnect });
  installPrimitives();
  await connect();
  const snapshot = await requestWorld();
  mirror.world = snapshot.world;
  if (snapshot.world.users.find(({ _id }) => _id === boot.userId).role < ROLES.GAMEMASTER) dropSecureContext();
  installGlobals(snapshot.world.settings);
  game.data = snapshot.world;
  registerCoreSettings(game.settings);
  installInterface();
  if (boot.trace) await installTracing([GameTime, Grid, InterfaceCanvasGroup, TokenLayer]);
  await loadSystemCode();

  Hooks.callAll("init");
  await game.i18n.initialize(coreStrings);
  prepareDataModels();
  Hooks.callAll("i18nInit");
  game.time = new GameTime();
  buildDocuments(snapshot);
  Hooks.callAll("setup");
  await renderInterface();
  await initializeCanvas();
  watchExpiry();
  if (boot.options.diceSoNice) game.dice3d = diceSoNice();
  game.ready = true;
  releaseEvents();
  Hooks.callAll("ready");
}

start()
  .catch((error) => {
    standIn.failure = error.stack;
    fault("The page did not start", error);
  })
  .finally(() => (standIn.ready = true));

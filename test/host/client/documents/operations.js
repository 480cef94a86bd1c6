// A write: steps before it on the requester, a round trip as JSON, then steps after it on every page.
import { DOCUMENTS } from "../../common/constants.js";
import { deepClone, expandObject, isPlain } from "../../common/objects.js";
import { applyOperation } from "../../common/store.js";
import { boot, track } from "../core/boot.js";
import { handlers, request } from "../core/connection.js";
import { fault, swallow } from "../core/faults.js";
import { Hooks } from "../core/hooks.js";
import { normalise } from "../data/changes.js";
import { forgetVision } from "./canvas.js";
import { announceMovement, planMovement } from "./movement.js";
import { fromUuidIfLoaded } from "./uuid.js";

/** This page's copy of the stored world. */
export const mirror = { world: null };

const STEP = { create: "Create", update: "Update", delete: "Delete" };

function collectionOf(type, { parent, pack }) {
  if (parent) return parent.getEmbeddedCollection(type);
  return pack ? game.packs.get(pack) : game.collections.get(type);
}

const find = (type, place, id) =>
  place.parent?.documentName === "Token" ? place.parent.actor : collectionOf(type, place).get(id);

function existing({ documentName: type }, place, id) {
  const found = find(type, place, id) ?? collectionOf(type, place).getInvalid(id, { strict: false });
  if (!found) throw new Error(`${type} "${id}" does not exist!`);
  return found;
}

/** Whether an invalid write rejects or resolves to nothing is unconfirmed, so the host can do either. */
function refuse(error) {
  ui.notifications?.error(error.message, { console: false });
  if (boot.variants.invalidWrite === "reject") throw error;
  fault(`Invalid write: ${error.message}`);
}

async function allowed(action, document, args, options) {
  if ((await document[`_pre${STEP[action]}`](...args, options, game.user)) === false) return false;
  return (
    options.noHook || Hooks.call(`pre${STEP[action]}${document.documentName}`, document, ...args, options, game.userId)
  );
}

async function send(action, { documentName: type }, entries, { parent, pack, ...options }) {
  if (!entries.length) return [];
  const current = parent?.combatant;
  const body = { action, type, parentUuid: parent?.uuid, pack: pack ?? parent?.pack, entries, options };
  const documents = await request("modify", body, receive).catch((error) => {
    ui.notifications?.error(error.message, { console: false });
    throw error;
  });
  const turn = type === "Combatant" ? parent.turns.indexOf(current) : -1;
  if (turn >= 0 && turn !== parent.turn) await request("keepTurn", { _id: parent.id, turn });
  return documents;
}

export async function createDocuments(cls, list, operation) {
  const options = { render: true, renderSheet: false, ...operation };
  const entries = [];
  for (const given of list) {
    const data = isPlain(given) ? expandObject(given) : given.toObject();
    if (!options.keepId) delete data._id;
    let document;
    try {
      document = new cls(data, { parent: options.parent, pack: options.pack });
    } catch (error) {
      refuse(error);
      continue;
    }
    if (await allowed("create", document, [data], options)) entries.push(document.toObject());
  }
  return send("create", cls, entries, options);
}

export async function updateDocuments(cls, list, operation) {
  const options = { diff: true, recursive: true, render: true, ...operation };
  const entries = [];
  for (const given of list) {
    const document = existing(cls, options, given._id);
    const changes = normalise(given);
    if (isPlain(changes.system)) document.system?.constructor.migrateDataSafe?.(changes.system);
    if (!(await allowed("update", document, [changes], options))) continue;
    if (cls.documentName === "Token") await planMovement(document, changes, options);
    try {
      const retyped = DOCUMENTS[cls.documentName].typed && (changes.type ?? document.type) !== document.type;
      if (retyped && options.recursive && !("==system" in changes)) {
        throw new Error("The type of a document can change only if its system data is replaced whole");
      }
      const change = document.updateSource(changes, { ...options, dryRun: true });
      if (Object.keys(change).length) entries.push({ ...change, _id: document.id });
    } catch (error) {
      refuse(error);
    }
  }
  return send("update", cls, entries, options);
}

export async function deleteDocuments(cls, ids, { deleteAll, ...operation }) {
  const options = { render: true, ...operation };
  const entries = [];
  for (const id of deleteAll ? [...collectionOf(cls.documentName, options).keys()] : ids) {
    // The steps before each deletion aren't told that all is going (#11310). That they can't stop it is the harsher reading.
    if ((await allowed("delete", existing(cls, options, id), [], options)) || deleteAll) entries.push(id);
  }
  return send("delete", cls, entries, options);
}

/** Rebuilds a world document from what is stored, and prepares it again. */
function rebuild(type, id) {
  const collection = game.collections.get(type);
  const data = mirror.world[DOCUMENTS[type].collection].find(({ _id }) => _id === id);
  if (data) collection._load(data)?._safePrepareData();
  else for (const known of [collection, collection.invalidDocumentIds]) known.delete(id);
  if (type !== "Actor") return;
  for (const scene of game.scenes) for (const token of scene.tokens) if (token.actorId === id) token._rebuildActor();
}

function receive(operation) {
  const { action, type, parentUuid, pack, result, userId } = operation;
  const parent = parentUuid ? fromUuidIfLoaded(parentUuid) : null;
  // A page that was offline may lack the document, as may one that never read the pack.
  if (parentUuid && !parent) return [];
  const ids = result.map((entry) => entry._id ?? entry);
  const before = ids.map((id) => find(type, { parent, pack }, id));
  if (pack) game.packs.get(pack)._receive(operation.stored, action === "delete" && !parent ? ids : []);
  else {
    applyOperation(mirror.world, operation);
    if (parent) rebuild(...parentUuid.split("."));
    else for (const id of ids) rebuild(type, id);
  }
  forgetVision();
  if (type === "Combatant") swallow("setupTurns", () => parent.setupTurns());

  const options = { ...operation.options, parent, pack };
  const documents = action === "delete" ? before : ids.map((id) => find(type, { parent, pack }, id));
  documents.forEach((document, index) => {
    if (!document) return;
    const data = action === "delete" ? [] : [deepClone(result[index])];
    swallow(`${type}#_on${STEP[action]}`, () => document[`_on${STEP[action]}`](...data, options, userId));
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? data : []), options, userId);
  });
  const done = documents.filter(Boolean);
  if (type === "Token" && action === "update") for (const token of done) announceMovement(token, options, userId);
  const step = `_on${STEP[action]}DescendantDocuments`;
  for (let above = parent; above; above = above.parent) {
    swallow(step, () => above[step](parent, DOCUMENTS[type].collection, done, result, options, userId));
  }
  return done;
}

handlers.modify = receive;

/** Runs work that core does by itself after a write, such as turn events. */
export const inBackground = (where, work) => track(work().catch((error) => fault(`Error in ${where}`, error)));

/** What goes with a deleted scene or token goes a moment later. */
export function deleteLater(documents) {
  for (const document of documents) inBackground(`deleting ${document.uuid}`, () => document.delete());
}

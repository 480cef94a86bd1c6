// Our data models are made from the rule sets' shapes at start-up, so the typings can't know their fields.
// These few calls are where typed documents and shaped data meet.
import { entriesIn, type Plain } from "../../rules/core";

interface WithSystem {
  system: unknown;
  _source: { system?: unknown };
}

/** With Active Effects applied. */
export const preparedOf = (document: WithSystem): Plain => entriesIn(document.system);
/** As stored. */
export const sourceOf = (document: WithSystem): Plain => entriesIn(document._source.system);
export const typeOf = ({ type }: { type: unknown }): string => (typeof type === "string" ? type : "");

interface Writable<Embedded> {
  update(data: Plain, options: Plain): Promise<unknown>;
  updateSource(data: Plain): unknown;
  createEmbeddedDocuments(name: string, data: object[], options: Plain): Promise<Embedded[]>;
  updateEmbeddedDocuments(name: string, data: Plain[], options: Plain): Promise<unknown[]>;
  deleteEmbeddedDocuments(name: string, ids: string[], options: Plain): Promise<unknown[]>;
}

const writable = <Embedded>(document: object) => document as Writable<Embedded>;

export const update = (document: object, data: Plain, options: Plain = {}): Promise<unknown> =>
  writable(document).update(data, { ...options });

/** Changes a document that is about to be created. */
export const updateSource = (document: object, data: Plain): unknown => writable(document).updateSource(data);

/** Writes to a document's embedded documents, skipping the round trip when there is nothing to write. */
export function embedded<T = unknown>(
  document: object,
  name: "Item" | "Combatant" | "Token" | "ActiveEffect" | "MeasuredTemplate" | "Region",
  options: Plain = {},
) {
  const parent = writable<T>(document);
  return {
    create: async (data: object[]) => (data.length ? parent.createEmbeddedDocuments(name, data, { ...options }) : []),
    update: async (data: Plain[]) => (data.length ? parent.updateEmbeddedDocuments(name, data, { ...options }) : []),
    delete: async (ids: string[]) => (ids.length ? parent.deleteEmbeddedDocuments(name, ids, { ...options }) : []),
  };
}

interface DocumentClass<T> {
  create(data: Plain): Promise<T | undefined>;
  createDocuments(data: Plain[], options: Plain): Promise<T[]>;
  updateDocuments(data: Plain[], options: Plain): Promise<T[]>;
  deleteDocuments(ids: string[], options: Plain): Promise<unknown>;
}

const documentClass = <T>(type: { create: unknown }) => type as DocumentClass<T>;

export const create = <T>(type: { create: unknown }, data: Plain): Promise<T | undefined> =>
  documentClass<T>(type).create(data);

/** Creates several of the world's documents in one request. */
export const createAll = (type: { create: unknown }, data: Plain[], options: Plain): Promise<unknown[]> =>
  documentClass(type).createDocuments(data, { ...options });

/** Updates several of the world's documents in one request. */
export const updateAll = (type: { create: unknown }, data: Plain[], options: Plain): Promise<unknown> =>
  documentClass(type).updateDocuments(data, { ...options });

/** Deletes several of the world's documents in one request. */
export const deleteAll = (type: { create: unknown }, ids: string[], options: Plain): Promise<unknown> =>
  documentClass(type).deleteDocuments(ids, { ...options });

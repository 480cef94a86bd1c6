import type { Plain } from "../../rules/core";

/**
 * Our data models are made from the rule sets' shapes at start-up, so the typings can't know their fields.
 * These few calls are where typed documents and shaped data meet.
 */
interface Document {
  system: unknown;
  _source: { system?: unknown };
}

/** With Active Effects applied. */
export const preparedOf = (document: Document): Plain => document.system as Plain;
/** As stored. */
export const sourceOf = (document: Document): Plain => document._source.system as Plain;
export const typeOf = (document: { type: unknown }): string => document.type as string;

export function update(document: object, data: Plain, options: Plain = {}): Promise<unknown> {
  return (document as { update(data: Plain, options: Plain): Promise<unknown> }).update(data, { ...options });
}

export function create<T>(type: { create: unknown }, data: Plain): Promise<T | undefined> {
  return (type as { create(data: Plain): Promise<T | undefined> }).create(data);
}

interface Parent {
  createEmbeddedDocuments(name: string, data: Plain[], options: Plain): Promise<unknown[]>;
  updateEmbeddedDocuments(name: string, data: Plain[], options: Plain): Promise<unknown[]>;
  deleteEmbeddedDocuments(name: string, ids: string[], options: Plain): Promise<unknown[]>;
}

/** Writes to a document's embedded documents, skipping the round trip when there is nothing to write. */
export function embedded<T = unknown>(
  document: object,
  name: "Item" | "Combatant" | "Token" | "ActiveEffect",
  options: Plain = {},
) {
  const parent = document as Parent;
  return {
    create: async (data: Plain[]) =>
      (data.length ? await parent.createEmbeddedDocuments(name, data, { ...options }) : []) as T[],
    update: async (data: Plain[]) => (data.length ? parent.updateEmbeddedDocuments(name, data, { ...options }) : []),
    delete: async (ids: string[]) => (ids.length ? parent.deleteEmbeddedDocuments(name, ids, { ...options }) : []),
  };
}

interface CheckedCollection {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): { name?: string };
}

/** The documents that Foundry has left out of a collection for failing its checks. Reading one's name may throw. */
export function invalidIn(collection: object): { id: string; name(): string | undefined }[] {
  const checked = collection as CheckedCollection;
  return [...checked.invalidDocumentIds].map((id) => ({ id, name: () => checked.getInvalid(id).name }));
}

/** Opens a document's sheet, or a compendium's window. */
export function show(window: unknown): Promise<unknown> | undefined {
  return (window as foundry.applications.api.ApplicationV2 | null | undefined)?.render({ force: true });
}

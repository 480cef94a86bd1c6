/** Opens an actor's sheet at one of its tabs. */
export async function tabOf(seat, uuid, name) {
  const sheet = await seat.sheet(uuid);
  await sheet.getByRole("tab", { name, exact: true }).click();
  await sheet.getByRole("tab", { name, exact: true, selected: true }).waitFor();
  return sheet;
}

/** Opens the editor of a sheet's notes or description, and gives the area that is typed in. */
export async function editorOf(sheet) {
  await sheet.getByRole("button", { name: /^Edit (Notes|Description)$/ }).press("Enter");
  return sheet.locator("prose-mirror [contenteditable]");
}

export const richTextOf = (sheet) => sheet.locator(".psi-rich-field div.psi-rich");

/** Gives an actor or an item an effect that adds to a field, and gives its uuid. */
export const addEffect = (seat, owner, name, path, value = 2) =>
  seat.run(
    async ([owner, name, key, value]) => {
      const old = game.release.generation < 14;
      const changes = [{ key, value, ...(old ? { mode: 2 } : { type: "add" }) }];
      const data = { name, img: "icons/svg/aura.svg", ...(old ? { changes } : { system: { changes } }) };
      return (await fromUuidSync(owner).createEmbeddedDocuments("ActiveEffect", [data]))[0].uuid;
    },
    [owner, name, `system.${path}`, `${value}`],
  );

import { expect, test } from "vitest";

export function sheetRows(t) {
  const open = async (uuid) => {
    const id = await t.one.run(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, uuid);
    return t.one.page.locator(`[id="${id}"]`);
  };
  const close = (uuid) => t.one.run((uuid) => fromUuidSync(uuid).sheet.close({ animate: false }).then(Boolean), uuid);
  const press = async (within, name) => {
    await within.getByRole("button", { name, exact: true }).click();
    await t.host.settled();
  };

  test("39. an effect's own sheet edits its name, its changes and whether it is on", async () => {
    const _id = "effect0000000000";
    const id = await t.hero({}, { effects: [{ _id, name: "New" }] });
    const might = () => t.one.run((id) => game.actors.get(id).system.might, id);
    const sheet = await open(`Actor.${id}.ActiveEffect.${_id}`);
    await sheet.getByLabel("Name").fill("Tonic");
    for (const name of ["Add Change", "Add Change"]) await press(sheet, name);
    await press(sheet.locator("li[data-index]").last(), "Delete Change");
    await sheet.getByLabel("Attribute Key").fill("system.might");
    await sheet.getByLabel("Change Mode").selectOption("override");
    await sheet.getByLabel("Value").fill("7");
    await press(sheet, "Submit Changes");
    expect([t.stored(id).effects[0].name, await might()]).toEqual(["Tonic", 7]);
    await open(`Actor.${id}.ActiveEffect.${_id}`);
    await sheet.getByLabel("Effect Suspended").check();
    await press(sheet, "Submit Changes");
    expect(await might()).toBe(1);
  });

  test("39. rich text is kept by Save and not by leaving it, and loses plain line breaks", async () => {
    const id = await t.hero({ story: "One\ntwo" });
    const sheet = await open(`Actor.${id}`);
    const editor = sheet.locator("prose-mirror");
    const text = editor.locator(".editor-content");
    expect(await text.innerText()).toBe("Enriched");
    await editor.hover();
    await press(editor, "Edit");
    await text.press("Control+End");
    await text.pressSequentially("!");
    await text.blur();
    await t.host.settled();
    expect(t.stored(id).system.story).toBe("One\ntwo");
    await press(editor, "Save");
    expect([t.stored(id).system.story, await editor.evaluate(({ open }) => open)]).toEqual(["<p>One two!</p>", false]);
    await close(`Actor.${id}`);
  });

  test("39. a secret is drawn only when asked for, with a button that reveals it", async () => {
    const story = '<section class="secret" id="secret-1"><p>Psst</p></section>';
    const id = await t.hero({ story });
    const sheet = await open(`Actor.${id}`);
    const enrich = (secrets) =>
      sheet.locator(".editor-content").evaluate(
        async (content, [story, secrets]) => {
          content.innerHTML = await foundry.applications.ux.TextEditor.enrichHTML(story, { secrets });
          return content.innerText;
        },
        [story, secrets],
      );
    expect([await enrich(false), await enrich(true)]).toEqual(["", expect.stringContaining("Psst")]);
    await press(sheet, "Reveal");
    expect(t.stored(id).system.story).toContain('class="secret revealed"');
    await close(`Actor.${id}`);
  });

  test("39. dropping an item on another changes only sort values", async () => {
    const id = await t.hero({}, { items: ["A", "B", "C"].map((name) => ({ name, type: "tool" })) });
    const rows = (await open(`Actor.${id}`)).locator("[data-item-id]");
    const drag = async (from, to) => {
      await rows.nth(from).dragTo(rows.nth(to));
      await t.host.settled();
      return t
        .stored(id)
        .items.toSorted((a, b) => a.sort - b.sort)
        .map(({ name }) => name)
        .join("");
    };
    expect([await drag(0, 1), await drag(2, 1)]).toEqual(["BAC", "CBA"]);
    expect(await rows.allInnerTexts()).toEqual(["A", "B", "C"]);
    await close(`Actor.${id}`);
  });
}

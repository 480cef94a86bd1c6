import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";

const TALL = '<div style="height: 900px">Tall</div>';

export function logRows(t) {
  const post = async (data, tab = t.gm) => {
    const id = await tab.run(async (data) => (await ChatMessage.create(data)).id, data);
    await t.host.settled();
    return id;
  };
  const edit = async (id, changes) => {
    await t.gm.run(([id, changes]) => game.messages.get(id).update(changes).then(Boolean), [id, changes]);
    await t.host.settled();
  };

  test("31. the log and its pop-out scroll for a new message, and never for one that grows", async () => {
    const atEnd = () =>
      t.one.run(async () => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const logs = [...document.querySelectorAll(".chat-scroll")];
        return logs.map((log) => log.scrollHeight - log.scrollTop - log.clientHeight < 2);
      });
    await t.one.page.click('#sidebar-tabs [data-tab="chat"]', { button: "right" });
    await post({ content: TALL });
    const id = await post({ content: "Short" });
    expect(await atEnd()).toEqual([true, true]);
    await edit(id, { content: TALL });
    expect(await atEnd()).toEqual([false, false]);
    await t.one.run(() => ui.chat.isAtBottom && ui.chat.scrollBottom());
    expect(await atEnd()).toEqual([true, false]);

    await t.one.run(() => void document.querySelector("#chat .chat-scroll").scrollBy(0, -200));
    await expect.poll(() => t.one.run(() => ui.chat.isAtBottom)).toBe(false);
    await post({ content: "While reading" });
    expect(await atEnd()).toEqual([false, true]);
    await t.one.run(() => ui.chat.popout.close({ animate: false }).then(Boolean));
  });

  test("32. with the chat out of view only a new message pops up, even one whose row is hidden", async () => {
    const { page } = t.one;
    const popUps = page.locator("#chat-notifications .message-content");
    const told = async () => [await page.locator(".notification-pip").count(), await popUps.allTextContents()];
    await t.one.durations({ popUp: 60_000 });
    const id = await post({ content: "Old" });
    await t.sidebar(t.one, "actors");
    await edit(id, { content: "Your turn" });
    await post({ content: "Unseen", flags: { tiny: { unseen: true } } });
    expect(await told()).toEqual([0, []]);

    await t.one.run(() => void Hooks.once("renderChatMessageHTML", (_message, row) => (row.hidden = true)));
    await edit(await post({ content: "Hidden" }), { content: "Changed" });
    expect(await told()).toEqual([1, ["Changed"]]);
    await t.sidebar(t.one, "chat");
    expect(await told()).toEqual([0, []]);

    await page.click('#sidebar-tabs [data-action="toggleState"]');
    await t.one.run((id) => ui.chat.notify(game.messages.get(id)), id);
    await t.host.settled();
    expect(await told()).toEqual([1, ["Your turn"]]);
    await t.one.durations({ popUp: 1 });
    await post({ content: "Brief" });
    await expect.poll(told).toEqual([1, ["Your turn"]]);
    await t.sidebar(t.one, "chat");
  });

  test("38. a message with rolls is heard by all, even a blind one, unless its sound is null", async () => {
    const heard = async (data) => {
      await t.two.sounds();
      await t.gm.run(async (data) => {
        const rolls = [await new Roll("1d6").evaluate()];
        await ChatMessage.create({ rolls, whisper: [game.user.id], blind: true, ...data });
      }, data);
      await t.host.settled();
      return t.two.sounds();
    };
    expect(await heard({})).toEqual(["sounds/dice.wav"]);
    expect(await heard({ sound: null })).toEqual([]);
    expect(await heard({ flags: { tiny: { unseen: true } } })).toEqual([]);
  });

  test("39. a message can be made private and revealed, and the saved log has only stored content", async () => {
    const id = await post({ content: "<p>Stored <b>words</b></p>", flavor: "Flavour" }, t.one);
    const row = ({ page }) => page.locator(`#chat [data-message-id="${id}"]`);
    await t.menu(row(t.one), "Make Private");
    expect([await row(t.gm).count(), await row(t.two).count()]).toEqual([1, 0]);
    await t.menu(row(t.gm), "Reveal to Everyone");
    expect(await row(t.two).count()).toBe(1);

    await row(t.gm).evaluate((element) => element.append("Drawn words"));
    const [download] = await Promise.all([
      t.gm.page.waitForEvent("download"),
      t.gm.page.getByRole("button", { name: "Export Chat Log" }).click(),
    ]);
    expect(await readFile(await download.path(), "utf8")).toMatch(/\] Player One\nStored words$/);
  });
}

import { h, icon, parseHTML } from "./dom.js";
import { helpers } from "./helpers.js";
import { TextEditor } from "./text-editor.js";

async function drawRolls(message, isPrivate) {
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

/** What this viewer is shown. Content with markup of its own is taken to have drawn its rolls already. */
async function visibleParts(message) {
  if (!message.isContentVisible) {
    const alias = message.author?.name ?? "";
    const flavor = `${foundry.utils.escapeHTML(alias)} privately rolled some dice`;
    return { alias, flavor, content: await drawRolls(message, true) };
  }
  const plain = message.isRoll && parseHTML(message.content).childElementCount === 0;
  const secrets = game.user.isGM || Boolean(message.speakerActor?.isOwner);
  const enrich = (html) => TextEditor.enrichHTML(html, { rollData: message.getRollData(), secrets });
  const content = plain ? await drawRolls(message, false) : await enrich(message.content);
  return { alias: message.alias, flavor: await enrich(message.flavor), content };
}

/** `ChatMessage#renderHTML`. The hook runs before the element is attached. */
export async function renderHTML({ canDelete = game.user.isGM, canClose = false } = {}) {
  const { alias, flavor, content } = await visibleParts(this);
  const isWhisper = this.whisper.length > 0;
  const whisperTo = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const element = h(
    "li.chat-message.message.flexcol",
    { class: [isWhisper && "whisper", this.blind && "blind"], "data-message-id": this.id },
    h(
      "header.message-header.flexrow",
      {},
      h("h4.message-sender", {}, alias),
      h(
        "span.message-metadata",
        {},
        h("time.message-timestamp", {}, helpers.timeSince(this.timestamp)),
        canDelete && h("a.message-delete", { "data-action": "deleteMessage", title: "Delete" }, icon("trash")),
        canClose && h("a.message-dismiss", { "data-action": "dismissMessage", title: "Dismiss" }, icon("xmark")),
      ),
      isWhisper && this.isContentVisible && h("span.whisper-to", {}, `To: ${whisperTo}`),
      flavor && h("span.flavor-text", { html: flavor }),
    ),
    h("div.message-content", { html: content }),
  );
  for (const roll of element.querySelectorAll(".dice-roll")) roll.dataset.action ??= "expandRoll";
  const message = { ...this.toObject(false), content, flavor };
  const context = { message, user: game.user, author: this.author, alias, isWhisper, whisperTo, canDelete };
  Hooks.callAll("renderChatMessageHTML", this, element, context);
  return element;
}

import { boot, standIn } from "../../core/boot.js";
import { h } from "../dom.js";

/** What tells of a message while the log is out of view: a copy that expires, and a pip on the tab. */
export class ChatPopUps {
  #list = h("ol.chat-log.plain.themed.theme-light");
  #timers = new Map();
  element = h("div", { id: "chat-notifications", onclick: (event) => this.#onClick(event) });

  #onClick({ target }) {
    if (target.closest(".message-dismiss")) this.remove(target.closest("[data-message-id]").dataset.messageId);
  }

  #copy(id) {
    return this.#list.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  #draw(message) {
    return message.renderHTML({ canDelete: false, canClose: true });
  }

  setPip(on) {
    document.querySelector('#sidebar-tabs [data-tab="chat"]').classList.toggle("notification-pip", on);
  }

  /** The copy is drawn even when it isn't shown, as a system must bear any number of renders. */
  async show(message, isWanted) {
    const copy = await this.#draw(message);
    if (!isWanted() || !game.messages.has(message.id)) return;
    this.setPip(true);
    if (boot.options.popUps === false) return;
    this.remove(message.id);
    this.#list.append(copy);
    if (!this.#list.isConnected) this.element.append(this.#list);
    const expire = () => this.remove(message.id);
    this.#timers.set(message.id, setTimeout(expire, standIn.durations.popUp));
  }

  async update(message) {
    if (!this.#copy(message.id)) return;
    if (!message.visible) return this.remove(message.id);
    const copy = await this.#draw(message);
    this.#copy(message.id)?.replaceWith(copy);
  }

  remove(id) {
    clearTimeout(this.#timers.get(id));
    this.#timers.delete(id);
    this.#copy(id)?.remove();
    if (!this.#list.children.length) this.#list.remove();
  }

  clear() {
    for (const id of this.#timers.keys()) this.remove(id);
    this.setPip(false);
  }
}

const MODIFIERS = { Shift: "shiftKey", Control: "ctrlKey", Alt: "altKey" };

/** The keys that a system registers. Users can't change them here. */
export class ClientKeybindings {
  actions = new Map();

  register(namespace, action, data) {
    if (game._documentsReady) throw new Error("Keybindings must be registered during init");
    this.actions.set(`${namespace}.${action}`, data);
  }

  /** Runs the handlers of a key until one takes it, and says whether one did. */
  _handle(event) {
    const held = Object.keys(MODIFIERS).filter((name) => event[MODIFIERS[name]]);
    const matches = ({ key, modifiers = [] }) =>
      key === event.code && modifiers.length === held.length && held.every((name) => modifiers.includes(name));
    const up = event.type === "keyup";
    return [...this.actions.values()].some(({ editable = [], uneditable = [], restricted, repeat, onDown, onUp }) => {
      if ((restricted && !game.user.isGM) || (event.repeat && !repeat)) return false;
      const context = { event, key: event.code, modifiers: held, up, repeat: event.repeat };
      return [...uneditable, ...editable].some(matches) && (up ? onUp : onDown)?.(context);
    });
  }
}

// Runs inside the made-up next version: its one step, and a way to cut its upgrade short.
export const OLD = "old_";

function rename(state) {
  for (const key of Object.keys(state).filter((key) => key.startsWith(OLD))) {
    state[key.slice(OLD.length)] = state[key];
    delete state[key];
  }
}

/** Each part also does something that would show if it were done twice. */
export const step = {
  figure(state) {
    rename(state);
    if (state.notes === "unconvertible") throw new Error("This one can't be converted");
    if ("notes" in state) state.notes += "+";
  },
  item(state) {
    rename(state);
    if ("description" in state) state.description += "+";
  },
  encounter: rename,
  formerSettings: { sw: { gone: "default" } },
  settings(values, rules) {
    if (rules === "sw" && values.gone !== "stored") throw new Error("A former setting was not read");
    for (const key in values) if (typeof values[key] === "boolean") values[key] = !values[key];
  },
  message(command) {
    command.tab += "+";
  },
};

/** With `cutAfter` in its storage, a tab makes one write of that kind and never comes back from it. */
function cutShort() {
  const cut = (owner, method, kindOf) => {
    const write = owner[method];
    owner[method] = async function (...given) {
      const result = await write.apply(this, given);
      if (kindOf(this, ...given) !== localStorage.getItem("cutAfter")) return result;
      globalThis.wasCut = true;
      return new Promise(() => {});
    };
  };
  cut(foundry.abstract.Document.prototype, "update", ({ isToken, documentName }) => (isToken ? "Token" : documentName));
  cut(ChatMessage, "updateDocuments", () => "ChatMessage");
  cut(game.settings, "set", (_, __, ___, value) => (typeof value === "boolean" ? "Setting" : "other"));
}

/** The Foundry APIs that this file uses and the system doesn't. */
export const borrowed = ["foundry.abstract.Document", "hook:preUpdateActor", "hook:setup"];

globalThis.Hooks?.once("setup", cutShort);
// As another package might.
globalThis.Hooks?.on("preUpdateActor", ({ name }) => name !== localStorage.getItem("veto"));

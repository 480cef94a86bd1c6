// What a portable scene needs inside a Foundry page. Each function is sent to the page, so it can use no imports.

export function prepare() {
  const kept = (globalThis.portable = { faces: [], sides: [], writes: 0, barriers: 0 });

  const { evaluate } = Roll.prototype;
  Roll.prototype.evaluate = function (...given) {
    kept.sides = this.dice.flatMap(({ number, faces }) => Array(number).fill(faces));
    return evaluate.apply(this, given);
  };
  // A low number gives a high face.
  CONFIG.Dice.randomUniform = () =>
    kept.faces.length ? 1 - (kept.faces.shift() - 0.5) / kept.sides.shift() : Math.random();

  const shown = (ui.notifications.shown = []);
  const { notify } = ui.notifications;
  ui.notifications.notify = function (...given) {
    const before = shown.length;
    const notification = notify.apply(this, given);
    const text = new DOMParser().parseFromString(String(given[0]), "text/html").body.textContent;
    shown.splice(before, Infinity, { text });
    return notification;
  };

  const documents = [
    "Actor",
    "Item",
    "ActiveEffect",
    "ChatMessage",
    "Combat",
    "Combatant",
    "Scene",
    "Token",
    "Wall",
    game.release.generation < 14 ? "MeasuredTemplate" : "Region",
    "Setting",
  ];
  for (const name of documents) {
    for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${name}`, () => void kept.writes++);
  }
  foundry.nue.Tour.activeTour?.exit();
  ui.sidebar.expand();
}

/** A write of our own comes back after whatever the server had to send before it. */
export async function progress() {
  const kept = globalThis.portable;
  await game.user.setFlag("world", "barrier", `${Date.now()}-${kept.barriers++}`);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return { writes: kept.writes, idle: game.psionics.isIdle() };
}

export async function addPlayers(names) {
  const missing = names.filter((name) => !game.users.getName(name));
  await User.createDocuments(missing.map((name) => ({ name, role: CONST.USER_ROLES.PLAYER })));
}

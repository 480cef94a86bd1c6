export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** The lowest role that has each permission, until the setting `core.permissions` lists roles for it. */
export const PERMISSIONS = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
  TEMPLATE_CREATE: ROLES.TRUSTED,
  REGION_CREATE: ROLES.TRUSTED,
  WALL_DOORS: ROLES.PLAYER,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  MACRO_SCRIPT: ROLES.PLAYER,
  MANUAL_ROLLS: ROLES.TRUSTED,
  MESSAGE_WHISPER: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
};

/** The permission that lets a player create each kind of document. */
export const TO_CREATE = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Token: "TOKEN_CREATE",
  MeasuredTemplate: "TEMPLATE_CREATE",
  Region: "REGION_CREATE",
};

/** The kinds of document, and the permissions, that only one generation has. */
const ONLY_IN = { MeasuredTemplate: 13, TEMPLATE_CREATE: 13, Level: 14, REGION_CREATE: 14 };
export const existsIn = (generation, name) => (ONLY_IN[name] ?? generation) === generation;

export function hasPermission(user, permission, granted = {}) {
  if (!(permission in PERMISSIONS)) throw new Error(`Unknown permission ${permission}`);
  if (user.role === ROLES.GAMEMASTER) return true;
  return granted[permission]?.includes(user.role) ?? user.role >= PERMISSIONS[permission];
}

/** Each kind of document: the name of its collection, what it embeds, and whether it has subtypes. */
export const DOCUMENTS = {
  User: { collection: "users", world: true },
  Folder: { collection: "folders", world: true },
  Actor: { collection: "actors", world: true, typed: true, embedded: ["Item", "ActiveEffect"] },
  Item: { collection: "items", world: true, typed: true, embedded: ["ActiveEffect"] },
  Scene: { collection: "scenes", world: true, embedded: ["Token", "Wall", "MeasuredTemplate", "Region", "Level"] },
  Combat: { collection: "combats", world: true, typed: true, embedded: ["Combatant"] },
  JournalEntry: { collection: "journal", world: true, embedded: ["JournalEntryPage"] },
  RollTable: { collection: "tables", world: true, embedded: ["TableResult"] },
  Macro: { collection: "macros", world: true },
  Cards: { collection: "cards", world: true, typed: true, coreTypes: ["deck", "hand", "pile"], embedded: ["Card"] },
  ChatMessage: { collection: "messages", world: true, typed: true },
  ActiveEffect: { collection: "effects", typed: true },
  Combatant: { collection: "combatants", typed: true },
  JournalEntryPage: { collection: "pages", typed: true, coreTypes: ["text", "image", "pdf", "video"] },
  TableResult: { collection: "results" },
  Token: { collection: "tokens" },
  Wall: { collection: "walls" },
  MeasuredTemplate: { collection: "templates" },
  Region: { collection: "regions" },
  Level: { collection: "levels" },
  Card: { collection: "cards", typed: true },
};

export const WORLD_DOCUMENTS = Object.keys(DOCUMENTS).filter((name) => DOCUMENTS[name].world);

/** Pairs of document name and field, for what a document embeds in one generation, or in any. */
export const embeddedIn = (name, generation) =>
  (DOCUMENTS[name].embedded ?? [])
    .filter((kind) => !generation || existsIn(generation, kind))
    .map((kind) => [kind, DOCUMENTS[kind].collection]);

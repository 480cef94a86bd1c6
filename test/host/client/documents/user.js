import { existsIn, hasPermission, OWNERSHIP, ROLES } from "../../common/constants.js";
import { isGM } from "../../common/ownership.js";
import { generation } from "../core/boot.js";
import { handlers, request } from "../core/connection.js";
import { Hooks } from "../core/hooks.js";
import { trusted } from "../data/changes.js";
import { ClientDocument } from "./client-document.js";

export class User extends ClientDocument {
  static documentName = "User";

  active = false;
  targets = new Set();

  get isGM() {
    return isGM(this);
  }
  get isActiveGM() {
    return game.users.activeGM === this;
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isTrusted() {
    return this.hasRole("TRUSTED");
  }
  getUserLevel(user) {
    return user === this ? OWNERSHIP.OWNER : OWNERSHIP.OBSERVER;
  }
  hasRole(role, { exact = false } = {}) {
    const level = ROLES[role] ?? role;
    return exact ? this.role === level : this.role >= level;
  }
  hasPermission(permission) {
    if (!existsIn(generation, permission)) throw new Error(`Unknown permission ${permission}`);
    return hasPermission(this, permission, game.settings.get("core", "permissions"));
  }
  can(action) {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  async query(name, data, { timeout } = {}) {
    if (!CONFIG.queries[name]) throw new Error(`The query ${name} is not registered`);
    return request("query", { userId: this.id, name, data, timeout });
  }

  getHotbarMacros(page = 1) {
    const slots = Array.from({ length: 10 }, (_, index) => (page - 1) * 10 + index + 1);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }
  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    const hotbar = { ...this.hotbar };
    slot ||= Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !hotbar[free]);
    delete hotbar[fromSlot];
    if (macro) hotbar[slot] = macro.id;
    else delete hotbar[slot];
    return this.update(trusted({ "==hotbar": hotbar }));
  }
}

handlers.presence = ({ userId, active }) => {
  const user = game.users.get(userId);
  if (!user) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
};

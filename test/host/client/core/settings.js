import { deepClone } from "../../common/objects.js";
import { DataField } from "../data/field.js";
import { DataModel } from "../data/model.js";
import { boot, v14 } from "./boot.js";
import { handlers, request } from "./connection.js";
import { deprecated, swallow } from "./faults.js";
import { Hooks } from "./hooks.js";

export const ROLL_MODES = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };
const OLD_NAMES = Object.fromEntries(Object.entries(ROLL_MODES).map(([old, mode]) => [mode, old]));

function cast({ type }, value) {
  if (value === null || value === undefined || !type) return value;
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (type.prototype instanceof DataModel) return new type(value);
  return [String, Number, Boolean].includes(type) ? type(value) : value;
}

function isOldRollMode(namespace, key) {
  if (!v14 || namespace !== "core" || key !== "rollMode") return false;
  deprecated("the setting core.rollMode", "core.messageMode");
  return true;
}

export class ClientSettings {
  settings = new Map();
  menus = new Map();
  #stored;

  constructor(stored) {
    this.#stored = stored;
    handlers.setting = (change) => this.#receive(change);
  }

  register(namespace, key, config) {
    if (!namespace || !key) throw new Error("A setting needs both a namespace and a key");
    const scope = ["world", "user"].includes(config.scope) ? config.scope : "client";
    const fallback = config.type instanceof DataField ? config.type.getInitialValue() : null;
    const id = `${namespace}.${key}`;
    this.settings.set(id, { ...config, default: config.default ?? fallback, id, namespace, key, scope });
  }

  registerMenu(namespace, key, config) {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu needs a subclass of ApplicationV2 as its type");
    }
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  }

  #config(namespace, key) {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #json({ id, scope }) {
    if (scope === "client") return localStorage.getItem(id);
    const user = scope === "user" ? boot.userId : null;
    return this.#stored.find((setting) => setting.key === id && setting.user === user)?.value ?? null;
  }

  get(namespace, key) {
    // The old setting no longer follows the user's choice.
    if (isOldRollMode(namespace, key)) return OLD_NAMES.public;
    const config = this.#config(namespace, key);
    const json = this.#json(config);
    return cast(config, json === null ? deepClone(config.default) : JSON.parse(json));
  }

  async set(namespace, key, value, options = {}) {
    if (isOldRollMode(namespace, key)) return this.set("core", "messageMode", ROLL_MODES[value]);
    const config = this.#config(namespace, key);
    if (config.type instanceof DataField) {
      value = config.type.clean(value);
      const failure = config.type.validate(value);
      if (failure) throw failure.asError();
    }
    const json = JSON.stringify(value ?? (value === null ? null : config.default));
    if (config.scope !== "client" && !game.ready) throw new Error(`${config.id} can't be set before the game is ready`);
    if (json === this.#json(config)) return this.get(namespace, key);
    if (config.scope === "client") {
      localStorage.setItem(config.id, json);
      this.#changed(config, options);
      Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    } else {
      const setting = { key: config.id, value: json, user: config.scope === "user" ? boot.userId : null };
      await request("setting", setting, (change) => this.#receive(change));
    }
    return this.get(namespace, key);
  }

  #changed({ id, namespace, key, onChange }, options, userId) {
    swallow(`onChange of ${id}`, () => onChange?.(this.get(namespace, key), options, userId));
  }

  #receive({ setting, userId }) {
    const index = this.#stored.findIndex(({ _id }) => _id === setting._id);
    this.#stored.splice(index < 0 ? this.#stored.length : index, 1, setting);
    const config = this.settings.get(setting.key);
    if (config && [null, boot.userId].includes(setting.user)) this.#changed(config, {}, userId);
    const document = { ...setting, id: setting._id, value: JSON.parse(setting.value) };
    if (index < 0) Hooks.callAll("createSetting", document, {}, userId);
    else Hooks.callAll("updateSetting", document, { value: setting.value }, {}, userId);
  }
}

export class GameTime {
  #last = this.worldTime;

  get worldTime() {
    return game.settings.get("core", "time");
  }
  advance(seconds) {
    return this.set(this.worldTime + seconds);
  }
  set(seconds) {
    return game.settings.set("core", "time", seconds);
  }
  onUpdateWorldTime(time, options, userId) {
    const delta = time - this.#last;
    this.#last = time;
    Hooks.callAll("updateWorldTime", time, delta, options, userId);
  }
}

export function registerCoreSettings(settings) {
  const register = (key, scope, type, value, onChange) =>
    settings.register("core", key, { scope, type, default: value, onChange, config: false });
  register("time", "world", Number, 0, (...change) => game.time.onUpdateWorldTime(...change));
  register("permissions", "world", Object, {});
  register("combatTrackerConfig", "world", Object, { skipDefeated: false });
  register("tokenAutoRotate", "world", Boolean, true);
  register("language", "client", String, boot.options.language ?? "en");
  register("noCanvas", "client", Boolean, boot.options.canvas === false);
  if (v14) register("messageMode", "client", String, "public");
  else register("rollMode", "client", String, "publicroll");
}

import { v14 } from "../core/boot.js";
import { deprecated } from "../core/faults.js";
import { Hooks } from "../core/hooks.js";
import { deepClone, getProperty, setProperty } from "../core/utils.js";
import { Roll } from "../dice/roll.js";
import { ClientDocument } from "./client-document.js";
import { inBackground } from "./operations.js";

export const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const SECONDS = { seconds: 1, minutes: 60, hours: 3600, days: 86400 };
const OPERATIONS = {
  multiply: (a, b) => a * b,
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (a, b) => b,
};

export class ActiveEffect extends ClientDocument {
  static documentName = "ActiveEffect";

  static migrateData(source) {
    if (v14 && source.changes) {
      deprecated("ActiveEffect#changes with a numeric mode", "system.changes");
      const changes = source.changes.map(({ mode = 2, ...change }) => ({ ...change, type: MODES[mode] }));
      source.system = { changes, ...source.system };
    }
    const units = v14 && ["seconds", "rounds", "turns"].find((unit) => source.duration?.[unit]);
    if (units) {
      deprecated(`ActiveEffect#duration.${units}`, "duration.value and duration.units");
      source.duration = { value: source.duration[units], units };
    }
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId, options) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}"`);
    const { id, name, statuses = [], ...data } = deepClone(status);
    if (v14) data.showIcon ??= CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS;
    return new this({ ...data, name: game.i18n.localize(name), statuses: [id, ...statuses] }, options);
  }

  async _preCreate(data, options, user) {
    const [time, round] = [game.time.worldTime, game.combat?.round ?? null];
    if (this.parent?.documentName === "Actor") {
      if (v14) this.updateSource({ start: { time, round, ...data.start } });
      else this.updateSource({ duration: { startTime: time, startRound: round, ...data.duration } });
    }
    return super._preCreate(data, options, user);
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (this.active && options.animate !== false) this._displayScrollingStatus(true);
  }
  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (this.active && options.animate !== false) this._displayScrollingStatus(false);
  }
  /** An effect that gives a status or changes something floats its name over the actor's tokens. */
  _displayScrollingStatus(enabled) {
    const changes = (v14 ? this.system.changes : this.changes) ?? [];
    if (!this.statuses.size && !changes.length) return;
    for (const token of this.target?.getActiveTokens?.() ?? []) {
      if (!token.visible || token.document.isSecret) continue;
      void canvas.interface.createScrollingText(token.center, `${enabled ? "+" : "−"}(${this.name})`);
    }
  }

  prepareBaseData() {
    Object.defineProperty(this.duration, "remaining", { get: () => this._remaining(), configurable: true });
  }

  _remaining() {
    const { value, units, seconds, rounds, startTime, startRound } = this.duration;
    const start = v14 ? (this.start ?? {}) : { time: startTime, round: startRound };
    const [inSeconds, inRounds] = v14 && value !== null ? [value * SECONDS[units], value] : [seconds, rounds];
    const [time, round] = [game.time.worldTime, game.combat?.round ?? 0];
    if (Number.isFinite(inSeconds)) return inSeconds - (time - (start.time ?? time));
    return Number.isFinite(inRounds) ? inRounds - (round - (start.round ?? round)) : null;
  }

  get target() {
    return this.transfer && this.parent?.documentName === "Item" ? this.parent.parent : this.parent;
  }
  get isSuppressed() {
    return this.system.isSuppressed ?? Boolean(this.duration.expired);
  }
  get active() {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary() {
    return this._remaining() !== null || (!v14 && this.statuses.size > 0);
  }
  get sourceName() {
    return fromUuidSync(this.origin, { strict: false })?.name ?? "None";
  }

  _changesIn(phase) {
    const changes = v14 ? (this.system.changes ?? []).filter((change) => change.phase === phase) : this.changes;
    return changes.map((change) => {
      const type = change.type ?? MODES[change.mode];
      const priority = change.priority ?? 10 * MODES.indexOf(type === "subtract" ? "add" : type);
      return { ...change, type, priority, effect: this };
    });
  }

  _applyTo(actor, { key, type, value }) {
    if (!key || !OPERATIONS[type]) return {};
    const current = getProperty(actor, key);
    let operand = v14 && typeof value === "string" ? Roll.replaceFormulaData(value, actor.getRollData()) : value;
    if (typeof current === "number") operand = Number(operand) || 0;
    if (typeof current === "boolean") operand = String(operand) === "true";
    let result = OPERATIONS[current === undefined ? "override" : type](current, operand);
    if (v14) result = actor.system.schema?.getField(key.replace(/^system\./, ""))?.clean(result) ?? result;
    setProperty(actor, key, result);
    return { [key]: result };
  }
}

/** Foundry 14 marks effects as expired. Foundry 13 leaves that to the system. */
export function watchExpiry() {
  const expire = async () => {
    if (!game.user.isActiveGM) return;
    for (const effect of game.actors.contents.flatMap((actor) => actor.effects.contents)) {
      if (!effect.duration.expired && (effect._remaining() ?? 1) <= 0)
        await effect.update({ "duration.expired": true });
    }
  };
  for (const hook of v14 ? ["updateWorldTime", "combatTurnChange"] : []) {
    Hooks.on(hook, () => inBackground("effect expiry", expire));
  }
}

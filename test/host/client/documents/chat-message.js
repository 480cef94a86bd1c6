import { OWNERSHIP } from "../../common/constants.js";
import { v14 } from "../core/boot.js";
import { deprecated, fault, swallow } from "../core/faults.js";
import { ROLL_MODES } from "../core/settings.js";
import { Roll } from "../dice/roll.js";
import { ClientDocument } from "./client-document.js";

/** Takes a mode under Foundry 14's name. */
function applyMode(data, mode) {
  if (mode === "self") data.whisper = [game.userId];
  else if (mode === "public" || mode === "ic") data.whisper = [];
  else if (!["gm", "blind"].includes(mode)) fault(`Unknown API: the message mode "${mode}"`);
  else if (!data.whisper?.length) data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  data.blind = mode === "blind";
  return data;
}

const chosenMode = () =>
  v14 ? game.settings.get("core", "messageMode") : ROLL_MODES[game.settings.get("core", "rollMode")];

function fromRollMode(name) {
  if (v14) deprecated("roll modes", "message modes");
  return !name || name === "roll" ? chosenMode() : (ROLL_MODES[name] ?? `${name} (not a roll mode)`);
}

/** The mode that a write's options ask for, if any. */
export function modeAskedFor({ rollMode, messageMode }, { orChosen = false } = {}) {
  if (messageMode && v14) return messageMode;
  if (messageMode) fault("Unknown API: the option messageMode in Foundry 13");
  if (rollMode) return fromRollMode(rollMode);
  return orChosen ? chosenMode() : undefined;
}

export function applyModeTo(message, mode) {
  message.updateSource(applyMode({ whisper: message.whisper }, mode));
}

export class ChatMessage extends ClientDocument {
  static documentName = "ChatMessage";

  static applyRollMode(data, name) {
    return applyMode(data, fromRollMode(name));
  }
  applyRollMode(name) {
    applyModeTo(this, fromRollMode(name));
  }

  static getWhisperRecipients(name) {
    if (["GM", "DM"].includes(name.toUpperCase())) return game.users.filter((user) => user.isGM);
    if (name.toLowerCase() === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].includes(name));
  }

  static getSpeaker({ actor, token, alias } = {}) {
    token = token?.document ?? token ?? (actor ? actor.token : canvas.tokens?.controlled[0]?.document);
    actor ??= token?.actor ?? game.user.character;
    const scene = token?.parent ?? canvas.scene;
    alias ??= token?.name ?? actor?.name ?? game.user.name;
    return { scene: scene?.id ?? null, actor: actor?.id ?? null, token: token?.id ?? null, alias };
  }
  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  prepareDerivedData() {
    const rebuild = (json) => swallow(`a roll of ${this.uuid}`, () => Roll.fromJSON(json));
    this.rolls = this._source.rolls.map(rebuild).filter(Boolean);
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.rolls.some((roll) => !roll._evaluated)) throw new Error("A message's rolls must be evaluated");
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    const mode = modeAskedFor(options);
    if (mode) applyModeTo(this, mode);
    return undefined;
  }

  getUserLevel(user) {
    return this._source.author === user.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }
  get alias() {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }
  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }
  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }
  /** The stored content as text, and each roll. Neither the flavour nor what a render hook draws is in it. */
  export() {
    const { body } = new DOMParser().parseFromString(this.content, "text/html");
    const rolls = this.rolls.map(({ formula, result, total }) => `${formula} = ${result} = ${total}`);
    const heading = `[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`;
    return [heading, body.textContent.trim(), ...rolls].filterJoin("\n");
  }
  get isAuthor() {
    return this._source.author === game.userId;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  get visible() {
    if (!this.whisper.length || this.isRoll || (v14 && this.blind)) return true;
    return this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible() {
    if (!this.visible) return false;
    if (!this.whisper.length || this.whisper.includes(game.userId)) return true;
    return this.isAuthor && !(this.blind && (this.isRoll || v14));
  }
}

if (v14) {
  ChatMessage.applyMode = (data, mode) => applyMode(data, mode ?? chosenMode());
  ChatMessage.prototype.applyMode = function (mode) {
    applyModeTo(this, mode ?? chosenMode());
  };
}

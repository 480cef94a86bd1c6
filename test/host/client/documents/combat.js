import { OWNERSHIP } from "../../common/constants.js";
import { Hooks } from "../core/hooks.js";
import { Roll } from "../dice/roll.js";
import { ClientDocument } from "./client-document.js";
import { inBackground } from "./operations.js";

const stateOf = ({ round, turn, combatant }) => ({
  round,
  turn,
  combatantId: combatant?.id ?? null,
  tokenId: combatant?.tokenId ?? null,
});

const isTurnOf = (combat, user) => user.isGM || Boolean(combat.combatant?.testUserPermission(user, "OWNER"));

/** The first turn from `first` on that isn't skipped, or -1. Going back skips none. */
const playedFrom = ({ turns, settings }, first) =>
  turns.findIndex((combatant, turn) => turn >= first && !(settings.skipDefeated && combatant.isDefeated));

async function move(combat, hook, data, direction) {
  const delta = combat.getTimeDelta(combat.round, combat.turn, data.round, data.turn);
  const options = { direction, worldTime: { delta } };
  Hooks.callAll(hook, combat, data, options);
  await combat.update(data, options);
  return combat;
}

/** Every turn and round between two states, skipped ones too. Going back has none. */
async function runTurnEvents(combat, from, to) {
  const { turns } = combat;
  let { round, turn } = from;
  const before = () => round < to.round || (round === to.round && (turn ?? -1) < (to.turn ?? -1));
  for (let first = true; before(); first = false) {
    if (round > 0 && turns[turn]) await combat._onEndTurn(turns[turn], { round, turn, skipped: !first });
    turn = (turn ?? -1) + 1;
    if (round < to.round && (round === 0 || turn >= turns.length)) {
      if (round > 0) await combat._onEndRound({ round, skipped: round !== from.round });
      round++;
      turn = round === to.round && to.turn === null ? null : 0;
      await combat._onStartRound({ round, skipped: round !== to.round });
    }
    if (turns[turn]) await combat._onStartTurn(turns[turn], { round, turn, skipped: before() });
  }
}

export class Combat extends ClientDocument {
  static documentName = "Combat";

  // The order is worked out again only when the combatants change.
  prepareDerivedData() {
    if (!this.turns?.length) this.setupTurns();
  }
  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current ??= stateOf(this);
    this.previous ??= this.current;
    return this.turns;
  }
  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getUserLevel() {
    return OWNERSHIP.OBSERVER;
  }
  _canChangeRound(user) {
    return isTurnOf(this, user);
  }
  _canChangeTurn(user) {
    return isTurnOf(this, user);
  }
  async _preUpdate(changes, options, user) {
    const moves = (key) => key in changes && changes[key] !== this._source[key];
    const barred = (moves("round") && !this._canChangeRound(user)) || (moves("turn") && !this._canChangeTurn(user));
    if (barred && !user.isGM) throw new Error(`User ${user.name} lacks permission to update Combat [${this.id}]`);
    return super._preUpdate(changes, options, user);
  }
  get combatant() {
    return this.turn === null ? undefined : this.turns?.[this.turn];
  }
  get settings() {
    return game.settings.get("core", "combatTrackerConfig");
  }
  get started() {
    return this.round > 0;
  }
  get isActive() {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }
  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }
  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }
  getTimeDelta(fromRound, fromTurn, toRound, toTurn) {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  async activate(options) {
    await this.update({ active: true }, options);
    return this;
  }
  async startCombat() {
    const data = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, data);
    await this.update(data);
    return this;
  }
  async nextRound() {
    const turn = this.turn === null || !this.turns.length ? null : Math.max(playedFrom(this, 0), 0);
    return move(this, "combatRound", { round: this.round + 1, turn }, 1);
  }
  async previousRound() {
    if (!this.round) return this;
    const turn = this.round === 1 || this.turn === null || !this.turns.length ? null : this.turns.length - 1;
    return move(this, "combatRound", { round: this.round - 1, turn }, -1);
  }
  async nextTurn() {
    const turn = playedFrom(this, (this.turn ?? -1) + 1);
    if (!this.round || turn < 0) return this.nextRound();
    return move(this, "combatTurn", { round: this.round, turn }, 1);
  }
  async previousTurn() {
    if (!this.turn) return this.previousRound();
    return move(this, "combatTurn", { round: this.round, turn: this.turn - 1 }, -1);
  }
  async endCombat() {
    const question = { window: { title: "End the encounter?" }, content: "<p>This empties the tracker.</p>" };
    if (await foundry.applications.api.DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids, { formula } = {}) {
    const updates = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      const hidden = game.release.generation >= 14 ? { messageMode: "gm" } : { rollMode: "gmroll" };
      await roll.toMessage({ speaker, flags: { core: { initiativeRoll: true } } }, combatant.hidden ? hidden : {});
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
  rollAll(options) {
    const unrolled = this.combatants.filter(({ initiative }) => initiative === null);
    return this.rollInitiative(
      unrolled.map(({ id }) => id),
      options,
    );
  }
  rollNPC(options) {
    const unrolled = this.combatants.filter(({ initiative, isNPC }) => initiative === null && isNPC);
    return this.rollInitiative(
      unrolled.map(({ id }) => id),
      options,
    );
  }
  async resetAll() {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }
  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if ("combatants" in changed) this.setupTurns();
    if (!("round" in changed || "turn" in changed)) return;
    const [previous, current] = [this.current, stateOf(this)];
    Object.assign(this, { previous, current });
    if (options.turnEvents === false) return;
    inBackground("turn events", async () => {
      if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
      Hooks.callAll("combatTurnChange", this, previous, current);
    });
  }
  _onCreateDescendantDocuments(parent, collection, combatants) {
    if (game.user.isActiveGM) for (const one of combatants) inBackground("_onEnter", async () => this._onEnter(one));
  }
  _onDeleteDescendantDocuments(parent, collection, combatants) {
    if (game.user.isActiveGM) for (const one of combatants) inBackground("_onExit", async () => this._onExit(one));
  }
  async _onEnter() {}
  async _onExit() {}
  async _onStartRound() {}
  async _onEndRound() {}
  async _onStartTurn() {}
  async _onEndTurn() {}
}

export class Combatant extends ClientDocument {
  static documentName = "Combatant";

  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown Combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }
  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }
  get combat() {
    return this.parent;
  }
  get token() {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players() {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }
  get isNPC() {
    return !this.players.length;
  }
  get visible() {
    return !this.hidden || this.isOwner;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }
  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }
  async rollInitiative(formula) {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}

import { menuEntry } from "../context-menu.js";
import { ask } from "../dialog.js";
import { button, h, iconButton } from "../dom.js";
import { createCheckboxInput, createFormGroup } from "../form-fields.js";
import { AbstractSidebarTab, redrawOn } from "./tab.js";

const COMBAT_ACTIONS = [
  "startCombat",
  "endCombat",
  "nextTurn",
  "previousTurn",
  "nextRound",
  "previousRound",
  "rollAll",
  "rollNPC",
];

async function configureTracker() {
  const { skipDefeated: value } = game.settings.get("core", "combatTrackerConfig");
  const input = createCheckboxInput({ name: "skipDefeated", value });
  const answer = await ask("Combat Tracker Settings", createFormGroup({ label: "Skip Defeated", input }));
  if (answer) await game.settings.set("core", "combatTrackerConfig", answer);
}

async function toggleDefeated(combatant) {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated, overlay: true });
}

export class CombatTracker extends AbstractSidebarTab {
  static tabName = "combat";
  static DEFAULT_OPTIONS = {
    actions: {
      createCombat(event, target) {
        return this._onCombatCreate(event, target);
      },
      trackerSettings: configureTracker,
      viewCombat: (_event, target) => game.combats.get(target.dataset.combatId).activate(),
    },
  };

  get viewed() {
    return game.combats.active ?? game.combats.combats[0] ?? null;
  }

  #combatant(element) {
    return this.viewed.combatants.get(element.closest("[data-combatant-id]").dataset.combatantId);
  }

  _draw() {
    const combat = this.viewed;
    const { isGM } = game.user;
    const { combats } = game.combats;
    const choose = ({ id }, index) =>
      button("viewCombat", index + 1, null, { class: id === combat.id && "active", dataset: { combatId: id } });
    const title = !combat ? "No Encounter" : combat.started ? `Round ${combat.round}` : "Not Started";
    return [
      h(
        "header.combat-tracker-header",
        {},
        isGM && iconButton("createCombat", "Create Encounter", "plus"),
        isGM && combats.length > 1 && combats.map(choose),
        h("strong.encounter-title", {}, title),
        isGM && combat && iconButton("rollAll", "Roll All", "users"),
        isGM && combat && iconButton("rollNPC", "Roll NPCs", "users-gear"),
        isGM && iconButton("trackerSettings", "Combat Tracker Settings", "gear"),
        isGM &&
          combat &&
          iconButton(null, "Encounter Menu", "ellipsis-vertical", { class: "icon encounter-context-menu" }),
      ),
      h(
        "ol.combat-tracker.plain.scrollable",
        {},
        combat?.turns.filter((c) => c.visible).map((c) => this.#row(c)),
      ),
      combat && h("nav.combat-controls", {}, this.#controls(combat)),
    ];
  }

  #row(combatant) {
    const { id, name, img, hidden, isDefeated, initiative, isOwner } = combatant;
    const { decimals = 0 } = CONFIG.Combat.initiative;
    const active = this.viewed.started && this.viewed.combatant === combatant;
    return h(
      "li.combatant",
      { class: [active && "active", hidden && "hide", isDefeated && "defeated"], "data-combatant-id": id },
      h("img.token-image", { src: img, alt: "" }),
      h("div.token-name", {}, h("strong.name", {}, name)),
      game.user.isGM && [
        iconButton("toggleHidden", "Hide", "eye-slash"),
        iconButton("toggleDefeated", "Defeated", "skull"),
      ],
      h(
        "div.token-initiative",
        {},
        initiative === null
          ? isOwner && iconButton("rollInitiative", "Roll Initiative", "dice-d20")
          : h("span", {}, initiative.toFixed(Number.isInteger(initiative) ? 0 : decimals)),
      ),
    );
  }

  #controls(combat) {
    const { isGM } = game.user;
    if (!isGM && !(combat.started && combat.combatant?.isOwner)) return [];
    if (!combat.started) return button("startCombat", "Begin Combat");
    return [
      isGM && iconButton("previousRound", "Previous Round", "backward-step"),
      iconButton("previousTurn", "Previous Turn", "arrow-left"),
      isGM ? button("endCombat", "End Combat") : button("nextTurn", "End Turn", "check"),
      isGM && iconButton("nextTurn", "Next Turn", "arrow-right"),
      isGM && iconButton("nextRound", "Next Round", "forward-step"),
    ];
  }

  async _onFirstRender() {
    redrawOn(this, ["Combat", "Combatant", "ActiveEffect"], { otherHooks: ["canvasReady", "deleteScene"] });
    this._createContextMenu(this._getEntryContextOptions, ".combatant", { hookName: "getCombatantContextOptions" });
    this._createContextMenu(this._getCombatContextOptions, ".encounter-context-menu", {
      eventName: "click",
      hookName: "getCombatContextOptions",
    });
    this.element.addEventListener("dblclick", ({ target }) => {
      if (target.closest(".token-name, .token-image")) this.#combatant(target).actor?.sheet.render({ force: true });
    });
  }

  _getEntryContextOptions() {
    const gm = () => game.user.isGM;
    return [
      menuEntry("Update Combatant", "pen", gm, (row) => this.#combatant(row).sheet.render({ force: true })),
      menuEntry("Clear Initiative", "rotate-left", gm, (row) => this.#combatant(row).update({ initiative: null })),
      menuEntry("Remove Combatant", "trash", gm, (row) => this.#combatant(row).delete()),
    ];
  }

  _getCombatContextOptions() {
    const isLinked = () => Boolean(this.viewed.scene);
    const link = (scene) => this.viewed.update({ scene });
    return [
      menuEntry(
        "Link to Viewed Scene",
        "link",
        () => canvas.ready && !isLinked(),
        () => link(canvas.scene.id),
      ),
      menuEntry("Unlink from Viewed Scene", "link-slash", isLinked, () => link(null)),
      menuEntry("Reset Initiative", "rotate-left", true, () => this.viewed.resetAll()),
      menuEntry("Delete Encounter", "trash", true, () => this.viewed.delete()),
    ];
  }

  async _onCombatCreate() {
    await getDocumentClass("Combat").create({ active: true });
  }

  _onClickAction(event, target) {
    const { action } = target.dataset;
    if (event.button !== 0) return undefined;
    if (COMBAT_ACTIONS.includes(action)) return this.viewed[action]();
    if (!target.closest("[data-combatant-id]")) return undefined;
    const combatant = this.#combatant(target);
    if (action === "rollInitiative") return this.viewed.rollInitiative([combatant.id]);
    if (action === "toggleHidden") return combatant.update({ hidden: !combatant.hidden });
    return action === "toggleDefeated" && toggleDefeated(combatant);
  }
}

import { ApplicationV2 } from "./application.js";
import { h, iconButton, translate } from "./dom.js";
import { DrawnMixin } from "./drawn-application.js";
import { redrawOn } from "./sidebar/tab.js";

const isOffered = ({ hud = true }, actor) => (typeof hud === "object" ? hud.actorTypes?.includes(actor?.type) : hud);

/** The controls that a right click on an owned token opens. */
export class TokenHUD extends DrawnMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
    actions: {
      togglePalette() {
        this.element.classList.toggle("palette-open");
      },
      effect: {
        buttons: [0, 2],
        handler(event, { dataset, classList }) {
          const options = { active: !classList.contains("active"), overlay: event.button === 2 };
          return this.actor?.toggleStatusEffect(dataset.statusId, options);
        },
      },
      async combat() {
        const active = !this.document.inCombat;
        for (const token of canvas.tokens.controlled) await token.document.toggleCombatant({ active });
      },
      visibility() {
        return this.document.update({ hidden: !this.document.hidden });
      },
      target() {
        this.object.setTarget(!this.object.isTargeted, { releaseOthers: false });
      },
      // Foundry does this with the Delete key.
      delete() {
        return this.document.delete();
      },
    },
  };

  object = null;

  constructor(options) {
    super(options);
    redrawOn(this, ["Token", "Actor", "ActiveEffect", "Combatant"]);
    Hooks.on("controlToken", (token, controlled) => void (token === this.object && !controlled && this.close()));
  }

  get document() {
    return this.object?.document;
  }

  get actor() {
    return this.object?.actor;
  }

  bind(token) {
    this.object = token;
    this.element?.classList.remove("palette-open");
    return this.render({ force: true });
  }

  _canRender() {
    return this.object.controlled;
  }

  #status(status) {
    const effects = this.actor?._effectsOfStatus(status) ?? [];
    return h("img.effect-control", {
      class: [effects.length > 0 && "active", effects.some((effect) => effect.flags.core?.overlay) && "overlay"],
      src: status.img,
      alt: translate(status.name),
      dataset: { action: "effect", statusId: status.id, tooltipText: translate(status.name) },
    });
  }

  /** A number with a sign is a change, and one without is the new value. */
  #bar(name) {
    const bar = this.document.getBarAttribute(name);
    const onchange = ({ target: { value } }) => {
      const isDelta = /^\s*[+-]/.test(value);
      if (!value.trim() || !Number.isFinite(Number(value))) return this.render();
      return this.actor.modifyTokenAttribute(bar.attribute, Number(value), isDelta, bar.type === "bar");
    };
    const attributes = { type: "text", name, "aria-label": bar?.attribute, onchange };
    return bar && h("input", { ...attributes, value: bar.value, disabled: !bar.editable });
  }

  _draw() {
    const control = (action, label, glyph, active) =>
      iconButton(action, label, glyph, { class: ["icon control-icon", active && "active"] });
    const { isGM } = game.user;
    const statuses = CONFIG.statusEffects.filter((status) => isOffered(status, this.actor));
    return [
      h("div.col.left", {}, control("target", "Target", "bullseye"), isGM && control("delete", "Delete", "trash")),
      h("div.col.middle", {}, this.#bar("bar2"), this.#bar("bar1")),
      h(
        "div.col.right",
        {},
        isGM && control("visibility", "Toggle Visibility State", "eye-slash", this.document.hidden),
        control("togglePalette", "Assign Status Effects", "heart-pulse"),
        control("combat", "Toggle Combat State", "khanda", this.document.inCombat),
        h(
          "div.palette.status-effects",
          { "data-palette": "effects", oncontextmenu: (event) => event.preventDefault() },
          statuses.map((status) => this.#status(status)),
        ),
      ),
    ];
  }

  async _onRender() {
    const token = document.querySelector(`#board [data-token-id="${this.object.id}"]`);
    if (!token) return;
    const { left, top } = token.getBoundingClientRect();
    this.element.style.setProperty("--left", `${left}px`);
    this.element.style.setProperty("--top", `${top}px`);
  }
}

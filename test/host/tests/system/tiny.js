const { fields } = foundry.data;
const { HandlebarsApplicationMixin } = foundry.applications.api;

/** What this page has seen, for the tests to read. */
const seen = (globalThis.seen = { start: [], steps: [], turns: [], socket: [], migrated: [] });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      health: new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, max: 10, initial: 10 }),
      might: new fields.NumberField({ required: true, initial: 1 }),
      motto: new fields.StringField({ required: true }),
      mood: new fields.StringField({ required: true, choices: ["calm", "cross"], initial: "calm" }),
      story: new fields.HTMLField(),
      scars: new fields.ArrayField(new fields.StringField()),
      grit: new fields.SchemaField({
        value: new fields.NumberField({ initial: 5 }),
        max: new fields.NumberField({ initial: 8 }),
      }),
      purse: new fields.ObjectField(),
    };
  }
  static migrateData(source) {
    seen.migrated.push(Object.keys(source));
    return super.migrateData(source);
  }
  prepareDerivedData() {
    if (this.motto === "break") throw new Error("broken on purpose");
    if (this.motto === "strong") this.might += 2;
  }
}

class TinyActor extends Actor {
  async _preUpdate(...args) {
    seen.steps.push("_preUpdate");
    return super._preUpdate(...args);
  }
  static getDefaultArtwork() {
    return { img: "icons/hero.svg", texture: { src: "icons/hero-token.svg" } };
  }
  _onUpdate(...args) {
    seen.steps.push("_onUpdate");
    super._onUpdate(...args);
  }
}

class TinyCombat extends Combat {
  async _onStartRound({ round }) {
    seen.turns.push(`round ${round}`);
  }
  async _onStartTurn({ name }, { skipped }) {
    seen.turns.push(skipped ? `${name} skipped` : name);
  }
}

class TinyMessage extends ChatMessage {
  get visible() {
    return !this.flags.tiny?.unseen && super.visible;
  }
}

class TinyRoll extends Roll {}

class HeroSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["hero"], form: { submitOnChange: true } };
  static PARTS = { main: { template: "systems/tiny/hero.hbs" } };
}

for (const hook of ["init", "i18nInit", "setup", "canvasConfig", "ready"]) {
  Hooks.once(hook, () => seen.start.push([hook, Boolean(game.user), game.packs.size, game.i18n.has("TINY.Hello")]));
}

Hooks.once("init", () => {
  game.keybindings.register("tiny", "count", {
    name: "Count",
    editable: [{ key: "KeyJ" }],
    onDown: () => (globalThis.presses = (globalThis.presses ?? 0) + 1),
  });
  CONFIG.Actor.documentClass = TinyActor;
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.ChatMessage.documentClass = TinyMessage;
  CONFIG.Combat.documentClass = TinyCombat;
  CONFIG.statusEffects.push(
    { id: "brave", name: "Brave", img: "icons/brave.svg", hud: { actorTypes: ["hero"] } },
    { id: "rusty", name: "Rusty", img: "icons/rusty.svg", hud: { actorTypes: ["base"] } },
    { id: "cursed", name: "Cursed", img: "icons/cursed.svg", hud: false },
  );
  CONFIG.Dice.rolls.push(TinyRoll);
  CONFIG.queries["tiny.echo"] = (...args) => args;
  CONFIG.queries["tiny.silent"] = () => new Promise(() => {});
  foundry.documents.collections.Actors.registerSheet("tiny", HeroSheet, { makeDefault: true });
  for (const scope of ["world", "user", "client"]) game.settings.register("tiny", scope, { scope, default: "" });
  game.socket.on("system.tiny", (data, sender) => seen.socket.push([data, sender]));
});

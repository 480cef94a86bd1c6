import { DOCUMENTS, existsIn } from "../common/constants.js";
import { boot, v14 } from "./core/boot.js";
import { ROLL_MODES } from "./core/settings.js";
import { defineDeprecated, strict } from "./core/strict.js";
import { randomUniform } from "./dice/random.js";
import { Roll } from "./dice/roll.js";
import * as terms from "./dice/terms.js";
import * as allDocuments from "./documents/index.js";
import { ActiveEffectTypeDataModel } from "./documents/schemas.js";

/** The document classes of this generation, by name. */
export const documents = Object.fromEntries(
  Object.entries(allDocuments).filter(([, cls]) => existsIn(boot.generation, cls.documentName)),
);

const MODE_LABELS = { public: "Public", gm: "Private to GMs", blind: "Blind to GMs", self: "Only to me" };
const STATUSES = {
  dead: "Dead",
  unconscious: "Unconscious",
  sleep: "Asleep",
  stun: "Stunned",
  prone: "Prone",
  blind: "Blind",
  invisible: "Invisible",
};

export const documentTypes = Object.fromEntries(
  Object.entries(DOCUMENTS)
    .filter(([name]) => existsIn(boot.generation, name))
    .map(([name, { coreTypes = ["base"] }]) => [
      name,
      [...coreTypes, ...Object.keys(boot.system.documentTypes[name] ?? {})],
    ]),
);

function documentConfig(documentClass) {
  const name = documentClass.documentName;
  const config = { documentClass, sheetClasses: {} };
  if (!DOCUMENTS[name].typed) return config;
  const typeLabels = Object.fromEntries(documentTypes[name].map((type) => [type, `TYPES.${name}.${type}`]));
  return { ...config, dataModels: {}, typeLabels, typeIcons: {}, defaultType: undefined };
}

/** Foundry 14 also finds a status by its id. */
function keyedById(list) {
  const byId = (id) => list.find((status) => status.id === id);
  return new Proxy(list, {
    get: (target, key) => (key in target ? target[key] : byId(key)),
    set(target, key, value) {
      if (key in target || /^\d+$/.test(key)) return Reflect.set(target, key, value);
      target.splice(byId(key) ? target.indexOf(byId(key)) : target.length, 1, value);
      return true;
    },
  });
}

export function makeConfig() {
  const parts = Object.fromEntries(Object.values(documents).map((cls) => [cls.documentName, documentConfig(cls)]));
  parts.Actor.trackableAttributes = {};
  parts.ChatMessage.batchSize = 100;
  parts.Combat.initiative = { formula: null, decimals: 2 };
  parts.Dice = { rolls: [Roll], terms: { d: terms.Die }, termTypes: { ...terms }, randomUniform };
  parts.time = { roundTime: 0, turnTime: 0 };

  const rollModes = Object.fromEntries(
    Object.entries(ROLL_MODES).map(([old, mode]) => [old, { label: MODE_LABELS[mode] }]),
  );
  if (v14) {
    const labels = Object.entries({ ...MODE_LABELS, ic: "In character" });
    parts.ChatMessage.modes = Object.fromEntries(labels.map(([mode, label]) => [mode, { label }]));
    parts.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
    defineDeprecated(parts.Dice, "rollModes", "CONFIG.Dice.rollModes", "CONFIG.ChatMessage.modes", () => rollModes);
  } else {
    parts.Dice.rollModes = rollModes;
    parts.ActiveEffect.legacyTransferral = true;
  }

  let statusEffects = Object.entries(STATUSES).map(([id, name]) => ({ id, name, img: `icons/svg/${id}.svg` }));
  return strict("CONFIG", {
    ...Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, strict(`CONFIG.${name}`, part)])),
    debug: { hooks: false },
    queries: {},
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    get statusEffects() {
      return v14 ? keyedById(statusEffects) : statusEffects;
    },
    set statusEffects(list) {
      statusEffects = v14 ? Object.values(list) : list;
    },
  });
}

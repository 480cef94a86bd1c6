import { bookkeeping, itemType, messageShapes, type GroupShape } from "../../rules/core";
import { asFigure, asItem, type StoredKind } from "../../rules/migration/convert";
import { allRules } from "../world/registry";
import { schemaOf } from "./schema";
import { VersionedModel } from "./versioned-model";

function modelOf(shape: GroupShape, storedKind?: StoredKind) {
  return class PsionicsModel extends VersionedModel {
    static override storedKind = storedKind;

    static override defineSchema() {
      return schemaOf({ ...shape.fields, ...bookkeeping });
    }
  };
}

export function registerModels(): void {
  // An item's effects apply from the item, as they always do in Foundry 14, instead of being copied to its owner.
  if (game.release.generation < 14) CONFIG.ActiveEffect.legacyTransferral = false;
  for (const rules of allRules()) {
    Object.assign(CONFIG.Actor.dataModels, { [rules.id]: modelOf(rules.figure, asFigure(rules)) });
    Object.assign(CONFIG.Actor.trackableAttributes, { [rules.id]: { bar: [...rules.bars], value: [] } });
    for (const [kind, shape] of Object.entries(rules.items)) {
      Object.assign(CONFIG.Item.dataModels, { [itemType(rules.id, kind)]: modelOf(shape, asItem(rules, kind)) });
    }
  }
  for (const [type, shape] of Object.entries(messageShapes)) {
    Object.assign(CONFIG.ChatMessage.dataModels, { [type]: modelOf(shape) });
  }
}

import { itemType, type ItemData, type RuleSet } from "../../src/rules/core";
import { powerNames, type Holdings, type PowerNames } from "../../src/rules/import";
import { ruleSets } from "../../src/rules/rule-sets";
import { listPacks } from "../packs/list";
import { loadPack } from "../packs/load";

function catalogOf({ id, items }: RuleSet): ItemData[] {
  const kindOf = (type: unknown) => Object.keys(items).find((kind) => itemType(id, kind) === type) ?? "";
  return listPacks()
    .filter(({ area, type }) => area === id && type === "Item")
    .flatMap(({ area, pack }) => loadPack(area, pack))
    .map(({ _id, name = "", type, system }) => ({ id: _id, name, kind: kindOf(type), state: system as object }));
}

/** A new world as the Import window would find it: the compendiums, and no actors. */
export const newWorld = (): Holdings[] => ruleSets.map((rules) => ({ rules, catalog: catalogOf(rules), figures: [] }));

export const powersOf = (world: readonly Holdings[]): PowerNames =>
  Object.fromEntries(world.map(({ rules, catalog }) => [rules.id, powerNames(rules, catalog)]));

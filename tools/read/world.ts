import { entriesIn, itemType, type ItemData, type RuleSet } from "../../src/rules/core";
import type { ImportRules, RuleSetContents } from "../../src/rules/import";
import { ruleSets } from "../../src/rules/rule-sets";
import { listPacks } from "../packs/list";
import { loadPack } from "../packs/load";

function catalogOf({ id, items }: RuleSet): ItemData[] {
  const kindOf = (type: unknown) => Object.keys(items).find((kind) => itemType(id, kind) === type) ?? "";
  return listPacks()
    .filter(({ area, type }) => area === id && type === "Item")
    .flatMap(({ area, pack }) => loadPack(area, pack))
    .map(({ _id, name = "", type, system }) => ({ id: _id, name, kind: kindOf(type), state: entriesIn(system) }));
}

const loadImports = ({ id }: RuleSet): Promise<{ imports: ImportRules }> =>
  import(`../../src/rules/${id}/import/index.ts`);

/** A new world as the Import window would find it: the compendiums, and no actors. */
export const newWorld = (): Promise<RuleSetContents[]> =>
  Promise.all(
    ruleSets.map(async (rules) => {
      const { imports } = await loadImports(rules);
      return { rules, imports, catalog: catalogOf(rules), figures: [] };
    }),
  );

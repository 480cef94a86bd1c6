import { show } from "../platform/show";
import { packsOf } from "../world/catalog";

/** Opens a rule set's rules reference. */
export async function openReference(rules: { id: string }): Promise<void> {
  const [pack] = packsOf(rules, "JournalEntry");
  const [entry] = (await pack?.getDocuments()) ?? [];
  await show(entry?.sheet);
}

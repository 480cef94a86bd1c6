import { entriesIn, type Changes, type Difference, type OpenWait, type Plain, type RuleSet } from "../core";
import { CARD_MIGRATIONS } from "./card-migrations";
import { asEncounter, asFigure, asItem, converted, formatsFrom, type StoredKind } from "./convert";
import { upgradeWait } from "./waits";

/** Undo reads these, so they must follow the documents that they describe. */
function convertChanges(rules: RuleSet, { figures, encounter }: Changes, format: number): void {
  const convert = (kind: StoredKind, change: Difference) => {
    change.before = converted(kind, change.before, format);
    change.after = converted(kind, change.after, format);
  };
  if (encounter) convert(asEncounter(rules), encounter);
  for (const figure of figures) {
    convert(asFigure(rules), figure);
    for (const change of figure.items) {
      if (change.how === "edit") convert(asItem(rules, change.kind), change);
      else change.item.state = converted(asItem(rules, change.item.kind), change.item.state, format);
    }
  }
}

export interface MessageTexts {
  command: string;
  story: string;
}

/** A card's or a command's JSON texts in today's format. Throws if they can't be converted. */
export async function convertedMessage(
  ruleSets: readonly RuleSet[],
  texts: MessageTexts,
  format: number,
): Promise<MessageTexts> {
  const command = entriesIn(JSON.parse(texts.command));
  const story = JSON.parse(texts.story || "null") as (Plain & { history: Changes[]; wait: OpenWait | null }) | null;
  const rules = ruleSets.find(({ id }) => id === command.rules);
  if (!rules) throw new Error(`No rule set is called ${command.rules}`);
  for (const from of formatsFrom(format)) CARD_MIGRATIONS[from]?.message?.(command, story, rules.id);
  if (story?.wait) story.wait = await upgradeWait(rules, story.wait, format);
  for (const changes of story?.history ?? []) convertChanges(rules, changes, format);
  return { command: JSON.stringify(command), story: story ? JSON.stringify(story) : "" };
}

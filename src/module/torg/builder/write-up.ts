import { equal, phrase, type Localizable } from "../../../rules/core";
import { ledgerOf } from "../../../rules/torg/builder/ledger";
import { entryText } from "../../../rules/torg/builder/proposal-lines";
import type { Details } from "../../../rules/torg/items";
import { statName } from "../../../rules/torg/lines";
import { localize, notify, t } from "../../i18n";
import { create } from "../../platform";
import { elementInWindows, plainText, publicHtml, render } from "../../windows";
import { statRowsOf, statText } from "../parts/power-stats";
import { draftOf, playedOf, type BuilderView } from "./draft";
import { psychicIn } from "./psychic";

function resistanceText({ resistedBy, resistSkill: skill }: Details): Localizable | false {
  const trait = resistedBy !== "none" && phrase(`torg.traits.${resistedBy}`);
  return skill && trait ? phrase("torg.writeUp.either", { skill, trait }) : skill || trait;
}

export function writeUpOf(view: BuilderView) {
  const { name, state } = view.item;
  const { build, details } = draftOf(view);
  const { stats, entries } = ledgerOf(build, psychicIn(view));
  const label = (field: string) => phrase(`torg.itemFields.power.${field}`);
  const axiom = details.axiom !== null && `${t(`torg.axioms.${details.axiomKind}`)} ${details.axiom}`;
  const rows: [Localizable, Localizable | false][] = [
    [label("axiom"), axiom],
    [label("groups"), state.groups || false],
    ...statRowsOf(stats).map(({ label, value, real }): [Localizable, Localizable] => [
      label,
      real ? statText("real", { value, real }) : value,
    ]),
    [label("bonusTo"), statName(details.bonusTo)],
    [label("resistedBy"), resistanceText(details)],
    [label("damage"), details.damage !== "none" && phrase(`torg.damageKinds.${details.damage}`)],
  ];
  return {
    name: equal(draftOf(view), playedOf(state)) ? name : t("torg.writeUp.draft", { name }),
    facts: rows.flatMap(([label, value]) =>
      value === false ? [] : [{ label: localize(label), value: localize(value) }],
    ),
    options: entries.map((entry) => localize(entryText(entry))),
    description: publicHtml(state.description, view.document),
  };
}

export function writeUpText(view: BuilderView): string {
  const { name, facts, options, description } = writeUpOf(view);
  const blocks = [[name], facts.map((fact) => t("torg.writeUp.fact", fact)), options, [plainText(description)]];
  return blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n");
}

/** Over plain http a browser has no clipboard, and the text is selected instead. */
export async function copyWriteUp(view: BuilderView, boxId: string): Promise<void> {
  const box = elementInWindows<HTMLTextAreaElement>(boxId);
  // Only the browser window that has the focus may copy.
  const own = box?.ownerDocument.defaultView;
  if (!own) return;
  try {
    await own.navigator.clipboard.writeText(writeUpText(view));
    notify(t("torg.writeUp.copied"), "info");
  } catch {
    box.select();
    notify(t("torg.writeUp.selected"), "info");
  }
}

export async function postWriteUp(view: BuilderView): Promise<void> {
  await create(ChatMessage.implementation, { content: await render("torg/write-up-card", writeUpOf(view)) });
}

import { FORMAT } from "../../rules/core";
import { t } from "../i18n/localize";
import { gmIds } from "../platform/modes";
import { create } from "../platform/stored";
import { render } from "../windows/templates";
import { worldFormat } from "../world/format";
import { announceUpgrade } from "../world/reload";
import type { Conversion } from "./conversions";
import {
  actorConversions,
  encounterConversions,
  inside,
  invalidConversions,
  itemConversions,
  sceneConversions,
} from "./conversions";
import { defeatedConversions } from "./defeated";
import { settingConversions } from "./house-rules";
import { messageConversions } from "./messages";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

function entryConversions(entry: unknown, format: number): Conversion[] {
  if (entry instanceof Actor) return actorConversions(entry);
  if (entry instanceof Item) return itemConversions(entry);
  return entry instanceof Scene ? sceneConversions(entry, format) : [];
}

/** Packs that ship with the system or a module aren't ours to write. Their entries are converted as they are read. */
async function packConversions(pack: Pack, format: number): Promise<Conversion[]> {
  if (pack.metadata.packageType !== "world" || !["Actor", "Item", "Scene"].includes(pack.documentName)) return [];
  const conversions = [
    ...(await pack.getDocuments()).flatMap((document) => entryConversions(document, format)),
    ...invalidConversions(pack),
  ];
  if (conversions.length === 0) return [];
  const lock = (locked: boolean) => ({ name: pack.title, run: () => pack.configure({ locked }).then(() => true) });
  const named = conversions.map((conversion) => ({ ...conversion, name: inside(conversion.name, pack.title) }));
  return pack.locked ? [lock(false), ...named, lock(true)] : named;
}

async function allConversions(format: number): Promise<Conversion[]> {
  const packs = await Promise.all(game.packs.contents.map((pack) => packConversions(pack, format)));
  return [
    ...settingConversions(format),
    ...defeatedConversions(format),
    ...game.actors.contents.flatMap(actorConversions),
    ...game.items.contents.flatMap(itemConversions),
    ...[game.actors, game.items].flatMap(invalidConversions),
    ...game.scenes.contents.flatMap((scene) => sceneConversions(scene, format)),
    ...packs.flat(),
    ...game.combats.contents.flatMap(encounterConversions),
    ...messageConversions(),
  ];
}

/** In the chat log, where it outlasts a reload. */
async function report(left: string[], unwritten: string[]): Promise<void> {
  const content = await render("migration/report", { left, unwritten });
  await create(ChatMessage.implementation, { content, whisper: gmIds(), speaker: { alias: t("name") } });
}

/** Saves the whole world in this version's format. Safe to interrupt, to repeat, and to run from two tabs at once. */
export async function upgradeWorld(format: number, { quietly = false } = {}): Promise<void> {
  const isDone = () => worldFormat.get() >= FORMAT;
  const progress = quietly ? null : ui.notifications.info(t("migration.working"), { progress: true, console: false });
  const left: string[] = [];
  const unwritten: string[] = [];
  const conversions = await allConversions(format);
  for (const [done, { name, run }] of conversions.entries()) {
    // Another GM has finished, and play may have begun.
    if (isDone()) break;
    progress?.update({ pct: done / conversions.length });
    try {
      if (!(await run())) left.push(name);
    } catch (error) {
      console.warn(error);
      unwritten.push(name);
    }
  }
  progress?.update({ pct: 1 });
  if (isDone()) return;
  if (left.length || unwritten.length) await report(left, unwritten);
  // What is converted in memory but not in storage would lose its later edits to the next load's conversion.
  if (unwritten.length) return void ui.notifications.warn(t("migration.unfinished"), { permanent: true });
  await worldFormat.set(FORMAT);
  if (!quietly) announceUpgrade(left.length ? "partly" : "done");
}

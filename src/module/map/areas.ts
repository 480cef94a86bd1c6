// Keeps the documents that show lasting zones and each scene's last area in step with the world. It is the executor's job.
import { equal, idFrom, type Plain } from "../../rules/core";
import { addAutomaticJobs, type Job } from "../commands/automatic";
import { awaitWrite } from "../commands/await-write";
import { onHook } from "../platform/hooks";
import { setting } from "../platform/settings";
import { embedded } from "../platform/stored";
import { announceChange } from "../world/changed";
import { forgetCard, notePlayed, RECENT_CARDS, recentCards } from "./areas-cards";
import { areaData, areaDocumentName, areasOn } from "./areas-documents";
import { lastAreas, lastingZones, type Entry, type Wanted } from "./areas-wanted";

interface Drawn {
  /** One whose document is gone was deleted by hand, and is not drawn again. */
  entries: Entry[];
  /** The keys of the latest areas that cards have placed. None becomes a scene's last area twice. */
  placed: string[];
}

const drawn = setting<Drawn>("areas", {
  scope: "world",
  initial: { entries: [], placed: [] },
  onChange: announceChange,
});

/** The scenes that may hold documents of ours. Each is looked at once, and then only while it has some. */
let watched: Set<string> | undefined;

interface Writes {
  scene: string;
  create: Plain[];
  update: Plain[];
  remove: string[];
}

function writesOn(id: string, all: readonly Wanted[], { entries }: Drawn): Writes[] {
  const scene = game.scenes.get(id);
  const present = scene ? areasOn(scene) : new Map<string, Plain>();
  const wanted = all.filter(({ entry }) => entry.scene === id);
  if (present.size === 0) watched?.delete(id);
  if (!scene) return [];
  const wasDrawn = ({ entry }: Wanted) => entries.some((each) => each.scene === id && each.id === entry.id);
  const dataOf = (areas: Wanted[]) =>
    areas.map((each) => areaData(each, scene, present.get(each.entry.id))).filter((data) => data !== null);
  const create = dataOf(wanted.filter((each) => !present.has(each.entry.id) && !wasDrawn(each)));
  const update = dataOf(wanted.filter(({ entry }) => present.has(entry.id)));
  const remove = [...present.keys()].filter((key) => !wanted.some(({ entry }) => entry.id === key));
  return create.length + update.length + remove.length ? [{ scene: id, create, update, remove }] : [];
}

async function write({ scene: id, create, update, remove }: Writes): Promise<void> {
  const scene = game.scenes.get(id);
  if (!scene) return;
  const [name, isGone] = [areaDocumentName(), () => !game.scenes.has(id)];
  await awaitWrite(embedded(scene, name).delete(remove), isGone);
  await awaitWrite(embedded(scene, name).update(update), isGone);
  await awaitWrite(embedded(scene, name, { keepId: true }).create(create), isGone);
}

/** The job that has just run. If it is still to do, a module has stopped its write, and would again. */
let done = "";

function areaJobs(): Job[] {
  const before = drawn.get();
  const unshown = recentCards().filter(({ placed }) => placed && !before.placed.includes(placed.key));
  const wanted = [...lastingZones(before.entries), ...lastAreas(before.entries, unshown)];
  const placed = [...before.placed, ...unshown.flatMap((card) => card.placed?.key ?? [])].slice(-2 * RECENT_CARDS);
  const after = { entries: wanted.map(({ entry }) => entry).filter(({ scene }) => game.scenes.has(scene)), placed };
  watched ??= new Set(game.scenes.map(({ id }) => id));
  const scenes = new Set([...watched, ...after.entries.map(({ scene }) => scene)]);
  const writes = [...scenes].flatMap((scene) => writesOn(scene, wanted, before));
  const isStored = equal(before, after);
  const key = writes.length || !isStored ? `areas:${idFrom(JSON.stringify([writes, before, after]))}` : "";
  if (key !== done) done = "";
  if (key === done) return [];
  async function run() {
    for (const each of writes) await write(each);
    // Last, so that an area whose document failed isn't taken for one that was deleted.
    if (!isStored) await drawn.set(after);
    done = key;
  }
  return [{ key, run }];
}

function watch(scene: Scene | null): void {
  if (!scene?.id || scene.pack || !game.user.isGM || areasOn(scene).size === 0) return;
  watched?.add(scene.id);
  announceChange();
}

export function showAreas(): void {
  drawn.register();
  addAutomaticJobs(areaJobs);
  Hooks.on("psionics.cardPlayed", notePlayed);
  Hooks.on("updateChatMessage", (message) => void (forgetCard(message) && announceChange()));
  // A copy of a scene has copies of our documents.
  Hooks.on("createScene", watch);
  Hooks.on("deleteScene", announceChange);
  onHook(`create${areaDocumentName()}`, ({ parent }: { parent: Scene | null }) => watch(parent));
}

import { demoFolderId, pickSamples, type Sample } from "../src/module/welcome/samples";
import { FORMAT } from "../src/rules/core";
import { ruleSets } from "../src/rules/rule-sets";
import { areaLabel, listPacks } from "./packs/list";
import { loadPack } from "./packs/load";

const [LIMITED, OWNER] = [1, 3];

const gm = { _id: "demoGamemaster00", name: "Gamemaster", role: 4, color: "#c0563c" };
const players = [
  { _id: "demoPlayerOne000", name: "Player One", role: 1, color: "#3c7fc0" },
  { _id: "demoPlayerTwo000", name: "Player Two", role: 1, color: "#4a9c5d" },
];

const samplesOf = (area: string) =>
  listPacks()
    .filter((pack) => pack.area === area && pack.type === "Actor")
    .flatMap(({ pack }) => loadPack(area, pack)) as unknown as Sample[];

/** The preview's world: what "Add a demo" makes for a GM and two players, built from the packs. */
export function demoWorld() {
  const demos = ruleSets.map((rules) => ({
    folder: { _id: demoFolderId(rules), name: `${areaLabel(rules.id)} demo`, type: "Actor" },
    label: areaLabel(rules.id),
    ...pickSamples(rules, samplesOf(rules.id), players.length),
  }));
  const actors = demos.flatMap(({ folder, psychics, others }) =>
    [...psychics, ...others].map((sample) => {
      const player = players[psychics.indexOf(sample)];
      return { ...sample, folder: folder._id, ownership: { default: LIMITED, ...(player && { [player._id]: OWNER }) } };
    }),
  );
  const messages = players.map((player, at) => {
    const rows = demos.map(({ label, psychics }) => `<li>${label}: @UUID[Actor.${psychics[at]?._id}]</li>`);
    const content = `<p>These psychics are yours. Open one, and click a power.</p><ul>${rows.join("")}</ul>`;
    return { _id: player._id, author: gm._id, whisper: [player._id], timestamp: Date.now(), content };
  });
  return {
    title: "Psionics demo",
    users: [gm, ...players],
    folders: demos.map(({ folder }) => folder),
    settings: [{ _id: "demoFormat000000", key: "psionics.format", value: `${FORMAT}`, user: null }],
    actors,
    messages,
  };
}

import { demoFolderId, pickSamples } from "../src/module/welcome/samples";
import { demoScene, demoSceneId, demoTokens } from "../src/module/welcome/scenes";
import { FORMAT } from "../src/rules/core";
import { ruleSets } from "../src/rules/rule-sets";
import { readMap, samplesOf } from "./demo-maps";
import { areaLabel } from "./packs/list";

const [LIMITED, OWNER] = [1, 3];
const OPENS_ON = demoSceneId({ id: "necromunda" });

const gm = { _id: "demoGamemaster00", name: "Gamemaster", role: 4, color: "#c0563c" };
const players = [
  { _id: "demoPlayerOne000", name: "Player One", role: 1, color: "#3c7fc0" },
  { _id: "demoPlayerTwo000", name: "Player Two", role: 1, color: "#4a9c5d" },
];

/** The preview's world: what "Add a demo" makes for a GM and two players, built from the packs. */
export function demoWorld(generation = 14) {
  const demos = ruleSets.map((rules) => ({
    rules,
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
  const scenes = demos.flatMap(({ rules, folder, psychics, others }) => {
    const map = readMap(rules.id);
    if (!map) return [];
    const scene = demoScene(rules, map, folder.name, generation);
    const tokens = demoTokens(rules, map.layout, [...psychics, ...others], generation);
    return { ...scene, tokens, active: scene._id === OPENS_ON };
  });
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
    scenes,
    messages,
  };
}

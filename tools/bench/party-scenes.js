// A mob and a party for each rule set that has them. The party is too sturdy to fall, so every attack is made.
import { range } from "../../src/rules/core/numbers.ts";

const full = (value) => ({ value, max: value });

/** `hurt` takes a week or more to heal. `attack` is the companion's, with the input for a target. */
export const PARTIES = {
  torg: {
    foe: "torg-actors/Hired Gun",
    companion: "torg-actors/Dutch Kowalczyk",
    sturdy: { attributes: { toughness: 60 }, possibilities: 0 },
    hurt: { wounds: { value: 2 }, shock: { value: 5 } },
    attack: ({ items }, target) => ["attack", { weapon: items["M-16"], target }],
  },
  tft: {
    foe: "tft-actors/Goblin Raider",
    companion: "tft-actors/Hobb Tanner",
    sturdy: { st: full(999) },
    hurt: { st: { value: 2 } },
    attack: (_, target) => ["strike", { target }],
  },
  sw: {
    foe: "sw-actors/Goblin",
    companion: "sw-actors/Pike Tanner",
    sturdy: { hitPoints: full(999) },
    hurt: { hitPoints: { value: 1, max: 30 } },
    attack: (_, target) => ["strike", { target }],
  },
  necromunda: {
    foe: "necromunda-actors/Sump Scum",
    companion: "necromunda-actors/Sergeant Kesh",
    sturdy: { wounds: full(50) },
    attack: ({ items }, target) => ["shoot", { weapon: items.Shotgun, targets: [target] }],
  },
};

/** Numbered copies of a compendium's actor. The first has its items' ids. */
export async function several(table, from, count, system = {}) {
  const first = await table.actor({ from, system });
  const others = await table.gm.run(
    async ([id, count]) => {
      const source = game.actors.get(id).toObject();
      const copies = Array.from({ length: count }, (_, at) => ({
        ...source,
        _id: null,
        name: `${source.name} (${at + 2})`,
      }));
      return (await Actor.createDocuments(copies)).map(({ uuid }) => ({ uuid }));
    },
    [first.id, count - 1],
  );
  await table.settled();
  return [first, ...others];
}

const ledger = range(1, 500).map((id) => ({ id: `${id}`, points: 1, note: "A long campaign" }));

/** Four companions with ten years' ledgers, against sixteen foes. */
export async function partyDialogs({ table, open }, { foe, companion, attack }) {
  const [hero] = await several(table, companion, 4, { ledger });
  const foes = await several(table, foe, 16);
  const [action, input] = attack(hero, foes[0].uuid);
  await open(hero, action, input, `${action}, by a companion`);
  await open(foes[0], "mobAttack", { attackers: foes.slice(0, 6).map(({ uuid }) => uuid) }, "mobAttack, by six");
}

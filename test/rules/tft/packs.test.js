import { expect, test } from "vitest";
import { validate } from "../../../src/rules/core";
import { tft } from "../../../src/rules/tft";
import { OUR_MATRIX } from "../../../src/rules/tft/charts";
import { wornOf } from "../../../src/rules/tft/gear/armour";
import { basePool } from "../../../src/rules/tft/stats";
import { loadPack } from "../../../tools/packs/load";
import { modes } from "./table";

test("the author's modes cost what he says", () => {
  expect(Object.fromEntries(modes.map(({ state }) => [state.key, state.cost]))).toMatchObject({
    psychicBlast: 4,
    areaBlast: 12,
    mindMelding: 1,
    dominateEgo: 2,
    mentalStab: 4,
    cortexCrush: 6,
    cruelCrush: 10,
    maskMind: 1,
  });
});

test("each sample psion has the pool that the rules give", () => {
  const psions = loadPack("tft", "actors").filter(({ system }) => system.talent);
  expect(psions.map(({ system }) => system.pool.max)).toEqual(
    psions.map(({ system }) => basePool(validate(tft.figure, system))),
  );
  expect(psions).toHaveLength(3);
});

test("each sample stores what its armour comes to", () => {
  for (const { name, system, items } of loadPack("tft", "actors")) {
    const armour = items.filter(({ type }) => type === "tftArmour");
    expect(system.worn, name).toEqual(wornOf(armour.map((item) => ({ kind: "armour", state: item.system }))));
  }
});

test("the reference prints the matrix that is played", () => {
  const { text } = loadPack("tft", "reference")[0].pages.find(({ name }) => name === "Modes");
  const cells = [...text.content.matchAll(/<td>([+−]?\d|no effect)<\/td>/g)];
  const offsets = cells.map(([, cell]) => (cell === "no effect" ? null : Number(cell.replace("−", "-"))));
  expect(offsets).toEqual(OUR_MATRIX.map(({ offset }) => offset));
});

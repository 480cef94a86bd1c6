import { expect, test } from "vitest";

/** These use the pointer, which is slow. */
const slow = test.runIf(process.env.PSIONICS_FULL);

export function boardRows(t) {
  const stored = () => t.host.dump().scenes.at(-1);
  /** Where on a page's screen a place on the scene is. */
  const onScreen = (tab, point) =>
    tab.run(([x, y]) => {
      const { left, top, width } = document.querySelector("#board .stage").getBoundingClientRect();
      return [left + (x * width) / canvas.dimensions.width, top + (y * width) / canvas.dimensions.width];
    }, point);
  const drag = async (tab, from, to = from) => {
    const [start, end] = [await onScreen(tab, from), await onScreen(tab, to)];
    await tab.page.mouse.move(...start);
    await tab.page.mouse.down();
    await tab.page.mouse.move(...end, { steps: 2 });
    await tab.page.mouse.up();
    await t.host.settled();
  };
  const press = async ({ page }, key) => {
    await page.keyboard.press(key);
    await t.host.settled();
  };
  const pick = async (tool, kind) => {
    await t.gm.page.getByRole("button", { name: tool }).click();
    if (kind) await t.gm.page.getByLabel("What to draw").selectOption(kind);
  };

  slow("39. a player drags, steps and turns their token, and opens a door", async () => {
    const walls = [
      { c: [500, 100, 500, 400], door: 1 },
      { c: [500, 400, 500, 700], door: 2 },
    ];
    await t.openScene({ walls });
    const ann = () => stored().tokens[0];
    await drag(t.one, [250, 250], [740, 260]);
    expect(ann()).toMatchObject({ x: 400, y: 200, rotation: 270 });
    const doors = ({ page }) => page.locator("#board .door-control");
    expect([await doors(t.gm).count(), await doors(t.one).count()]).toEqual([2, 1]);
    await doors(t.one).click();
    await t.host.settled();
    await press(t.one, "ArrowRight");
    await press(t.one, "Shift+ArrowUp");
    expect(ann()).toMatchObject({ x: 500, y: 200, rotation: 180 });
    await t.one.page.keyboard.down("Shift");
    await t.one.page.mouse.wheel(0, 100);
    await t.one.page.keyboard.up("Shift");
    await expect.poll(() => ann().rotation).toBe(225);
    await drag(t.one, [650, 250], [650, 450]);
    expect(stored().tokens[1].y).toBe(200);
  });

  slow("39. the board opens on the whole picture, and pans and zooms", async () => {
    const background = { src: "icons/svg/dead.svg" };
    await t.openScene({ width: 3000, height: 1000, background, levels: [{ name: "Ground", background }] });
    const picture = () => t.one.page.locator("#board .background").boundingBox();
    const [board, whole] = [await t.one.page.locator("#board").boundingBox(), await picture()];
    expect(whole.width / board.width).toBeGreaterThan(0.9);
    expect([whole.x > board.x, whole.x + whole.width < board.x + board.width]).toEqual([true, true]);
    await drag(t.one, [2000, 800], [2300, 800]);
    expect((await picture()).x - whole.x).toBeCloseTo(whole.width / 10, -1);
    await t.one.page.mouse.wheel(0, -100);
    await expect.poll(async () => (await picture()).width / whole.width).toBeCloseTo(1.1);
  });

  slow("39. the GM draws, changes and deletes a door and an area", async () => {
    await t.openScene();
    await pick("Wall tool", "Door");
    await drag(t.gm, [700, 400], [1000, 400]);
    await drag(t.gm, [750, 400]);
    await t.gm.page.getByLabel("Door state").selectOption("Locked");
    await drag(t.gm, [995, 400], [1000, 600]);
    expect(stored().walls).toMatchObject([{ c: [700, 400, 1000, 600], door: 1, ds: 2 }]);
    await t.gm.page.locator("#board-editor button").click();

    await pick(t.v14 ? "Region tool" : "Template tool", "Cone");
    await drag(t.gm, [700, 400], [700, 700]);
    await drag(t.gm, [700, 600]);
    await drag(t.gm, [700, 600], [800, 600]);
    const areas = () => (t.v14 ? stored().regions.flatMap(({ shapes }) => shapes) : stored().templates);
    const cone = t.v14 ? { type: "cone", radius: 300, rotation: 90 } : { t: "cone", direction: 90 };
    expect(areas()).toMatchObject([{ x: 800, y: 400, ...cone }]);
    await press(t.gm, "Delete");
    expect([stored().walls, areas()]).toEqual([[], []]);
    await pick("Token tool");
  });

  test("44. an area shows only to those whom its visibility allows", async () => {
    const shapes = [{ type: "circle", x: 300, y: 300, radius: 100 }];
    await t.openScene({ regions: [0, 1, 2].map((visibility) => ({ name: "Zone", visibility, shapes })) });
    const counts = () => Promise.all([t.gm, t.one].map(({ page }) => page.locator("#board .area").count()));
    expect(await counts()).toEqual([2, 1]);
    const hidden = t.v14 ? ["Region", { name: "Trap", visibility: 2, shapes }] : ["MeasuredTemplate", { distance: 2 }];
    await t.act(
      t.gm,
      ([name, data]) => canvas.scene.createEmbeddedDocuments(name, [{ ...data, hidden: true }]),
      hidden,
    );
    expect(await counts()).toEqual([3, 1]);
  });
}

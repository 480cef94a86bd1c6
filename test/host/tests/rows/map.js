import { expect, test } from "vitest";

/** From north to south, between Ann at 200, 200 and Bob at 600, 200. */
const BETWEEN = [500, 0, 500, 1000];

export function mapRows(t) {
  const outcome = (tab, action, argument) => tab.run(action, argument).catch((error) => error.message);
  const refused = expect.stringContaining("lacks permission");
  const stored = () => t.host.dump().scenes.at(-1);
  const setWall = (changes) => t.act(t.gm, (changes) => canvas.scene.walls.contents[0].update(changes), changes);
  const putAnn = (x) => t.act(t.gm, (x) => canvas.scene.tokens.getName("Ann").move({ x, action: "displace" }), x);

  test("40. a player works only unlocked, known doors, and areas need a permission", async () => {
    const walls = [{ door: 1 }, { door: 1, ds: 2 }, { door: 2 }, {}].map((wall) => ({ c: BETWEEN, ...wall }));
    await t.openScene({ walls });
    const change = (index, changes) =>
      outcome(t.one, ([index, changes]) => canvas.scene.walls.contents[index].update(changes).then(Boolean), [
        index,
        changes,
      ]);
    const tries = [
      [0, { ds: 1 }],
      [0, { ds: 2 }],
      [0, { move: 0 }],
      [1, { ds: 1 }],
      [2, { ds: 1 }],
      [3, { ds: 1 }],
    ];
    expect(await Promise.all(tries.map((each) => change(...each)))).toEqual([true, ...Array(5).fill(refused)]);
    expect(stored().walls[0]).toMatchObject({ ds: 1, move: 20, sight: 20, dir: 0, threshold: { sight: null } });

    const area = t.v14 ? ["Region", { name: "Fire" }] : ["MeasuredTemplate", { distance: 2 }];
    const make = ([name, data]) => canvas.scene.createEmbeddedDocuments(name, [data]).then(([made]) => made.isOwner);
    expect(await outcome(t.one, make, area)).toEqual(refused);
    const grant = (permissions) => t.act(t.gm, (all) => game.settings.set("core", "permissions", all), permissions);
    await grant({ TEMPLATE_CREATE: [1], REGION_CREATE: [1] });
    expect(await outcome(t.one, make, area)).toBe(true);
    await grant({});
  });

  test("41. templates, levels, the picture and a region's shapes follow the generation", async () => {
    await t.openScene({ background: { src: "icons/svg/dead.svg" } });
    const make = (name, data) =>
      outcome(t.gm, ([name, data]) => canvas.scene.createEmbeddedDocuments(name, [data]).then((all) => all.length), [
        name,
        data,
      ]);
    const cone = { type: "cone", x: 0, y: 0, radius: 100, angle: 60 };
    expect(await make("Region", { name: "Flame", shapes: [cone] })).toBe(t.v14 ? 1 : 0);
    expect(await make("MeasuredTemplate", { t: "cone" })).toEqual(t.v14 ? expect.stringContaining("not a valid") : 1);
    const { background, levels, tokens } = stored();
    expect([background?.src, levels?.[0].background.src, tokens[0].level]).toEqual(
      t.v14 ? [undefined, null, "defaultLevel0000"] : ["icons/svg/dead.svg", undefined, undefined],
    );
    await t.caught(t.v14 ? /Deprecated API: MeasuredTemplate/ : /cone is not a kind of shape/);
  });

  test("41. a seeded scene gets ids for its walls, and in 14 its picture moves to a level", async () => {
    const scene = { _id: "scene00000000000", name: "Old", background: { src: "a.svg" }, walls: [{ c: BETWEEN }] };
    await t.apart({ world: { scenes: [scene] } }, (host) => {
      const [{ walls, levels }] = host.dump().scenes;
      expect([walls[0]._id.length, levels?.[0].background.src]).toEqual([16, t.v14 ? "a.svg" : undefined]);
    });
  });

  test("41. on hexes a token is not square, and snaps to a hex", async () => {
    await t.openScene({ grid: { type: 2 } });
    const read = await t.gm.run(() => {
      const token = canvas.scene.tokens.getName("Ann");
      return [token.getSize(), token.getCenterPoint(token.getSnappedPosition({ x: 110, y: 80 }))];
    });
    expect(read).toMatchObject([
      { width: 100, height: expect.closeTo(115.47) },
      { x: 150, y: expect.closeTo(144.3, 0) },
    ]);
  });

  test("42. every page hears of a move, with its path, and a drag turns the token", async () => {
    const { ann } = await t.openScene();
    await t.everyone(() => {
      globalThis.heard = [];
      globalThis.listener = Hooks.on(
        "moveToken",
        (token, { method, origin, destination, passed, chain }, { why }, user) => {
          const path = passed.waypoints.map(({ x, y, intermediate }) => `${x},${y}${intermediate ? "?" : ""}`);
          globalThis.heard.push([user.name, method, why, origin.x, destination.x, path.join(" "), chain.length]);
        },
      );
    });
    await t.act(
      t.one,
      (id) =>
        standIn.drag(id, [
          { x: 200, y: 300 },
          { x: 400, y: 300 },
        ]),
      ann,
    );
    await t.act(t.gm, (id) => canvas.scene.tokens.get(id).update({ x: 300 }, { why: "push" }), ann);
    await t.act(t.gm, (id) => canvas.scene.tokens.get(id).update({ name: "Anna" }), ann);
    await t.act(t.gm, (id) => canvas.scene.tokens.get(id).move([{ x: 200, checkpoint: true }, { x: 100 }]), ann);
    const heard = [
      ["Player One", "dragging", undefined, 200, 400, "200,300 300,300? 400,300", 0],
      ["Gamemaster", "api", "push", 400, 300, "300,300", 0],
      ["Gamemaster", "api", undefined, 300, 200, "200,300", 0],
      ["Gamemaster", "api", undefined, 200, 100, "100,300", 1],
    ];
    const taken = await t.everyone(() => (Hooks.off("moveToken", globalThis.listener), globalThis.heard));
    expect(taken).toEqual([heard, heard, heard]);
    expect(stored().tokens[0].rotation).toBe(270);
  });

  test("43. a move stops at a wall, unless that generation's option says not to", async () => {
    const { ann } = await t.openScene({ walls: [{ c: BETWEEN }] });
    const endOf = async (tab, action, argument) => {
      await putAnn(200);
      await t.act(tab, action, argument);
      return stored().tokens[0].x;
    };
    const drag = () => endOf(t.one, (id) => standIn.drag(id, [{ x: 700, y: 200 }]), ann);
    const write = (options) =>
      endOf(t.gm, ([id, options]) => canvas.scene.tokens.get(id).update({ x: 700 }, options), [ann, options]);
    const free = { constrainOptions: { ignoreWalls: true } };
    expect([await drag(), await write({})]).toEqual([400, 448]);
    expect([await write({ movement: { [ann]: free } }), await write(free)]).toEqual(t.v14 ? [448, 700] : [700, 448]);
    // Going south, left is the east.
    for (const [changes, x] of [
      [{ dir: 1 }, 700],
      [{ dir: 2 }, 400],
      [{ door: 1, ds: 1 }, 700],
    ]) {
      await setWall(changes);
      expect(await drag()).toBe(x);
    }
  });

  test("44. a player doesn't see a token that walls cut off from all of theirs", async () => {
    const { bob } = await t.openScene({ walls: [{ c: BETWEEN }] });
    const seen = (tab) =>
      tab.run((id) => [canvas.tokens.get(id).visible, Boolean(document.querySelector(`[data-token-id="${id}"]`))], bob);
    expect([await seen(t.gm), await seen(t.one)]).toEqual([
      [true, true],
      [false, false],
    ]);
    const steps = [
      [{ door: 1, ds: 1 }, true],
      [{ ds: 0 }, false],
      [{ sight: 30, threshold: { sight: 1000 } }, true],
      [{ sight: 40 }, false],
      [{ sight: 10 }, true],
    ];
    for (const [changes, visible] of steps) {
      await setWall(changes);
      expect(await seen(t.one)).toEqual([visible, visible]);
    }
    await t.act(t.gm, () => canvas.scene.createEmbeddedDocuments("Wall", [{ c: [400, 0, 400, 1000], sight: 10 }]));
    expect(await seen(t.one)).toEqual([false, false]);
    await t.one.run(() => Hooks.once("sightRefresh", () => (globalThis.refreshed = true)));
    await t.act(t.gm, () => canvas.scene.update({ tokenVision: false }));
    expect(await t.one.run(() => globalThis.refreshed)).toBe(true);
    expect(await seen(t.one)).toEqual([true, true]);
  });

  test("45. hovering, targets and floating text stay on the page that asks for them", async () => {
    const { ann, bob } = await t.openScene();
    const read = await t.one.run(
      ([ann, bob]) => {
        for (const id of [ann, bob])
          canvas.tokens.get(id)._onHoverIn(new Event("pointerover"), { hoverOutOthers: true });
        const targets = [
          [ann, "replace"],
          [bob, "acquire"],
          [ann, "release"],
        ].map(([id, mode]) => {
          canvas.tokens.setTargets([id], { mode });
          return [...game.user.targets].map(({ name }) => name);
        });
        void canvas.interface.createScrollingText(canvas.tokens.get(ann).center, "<b>-3");
        return targets;
      },
      [ann, bob],
    );
    expect(read).toEqual([["Ann"], ["Ann", "Bob"], ["Bob"]]);
    const texts = (selector) => Promise.all([t.gm, t.one].map(({ page }) => page.locator(selector).allTextContents()));
    expect(await texts("#board .floating-text")).toEqual([[], ["<b>-3"]]);
    expect(await texts("#board .hovered")).toEqual([[], ["Bob"]]);
    await t.act(t.gm, (id) => canvas.tokens.get(id).actor.toggleStatusEffect("prone"), ann);
    expect(await texts("#board .floating-text")).toEqual(Array(2).fill(expect.arrayContaining(["+(Prone)"])));
  });

  test("33. a system gets the keys that it registers at the start", async () => {
    const presses = () => t.one.run(() => globalThis.presses ?? 0);
    await t.one.run(() => document.activeElement.blur());
    for (const key of ["KeyJ", "Shift+KeyJ"]) await t.one.page.keyboard.press(key);
    expect(await presses()).toBe(1);
    expect(await outcome(t.one, () => game.keybindings.register("tiny", "late", {}))).toContain("during init");
  });
}

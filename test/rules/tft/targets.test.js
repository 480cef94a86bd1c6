import { describe, expect, test } from "vitest";
import { refusalOf, stageOf } from "../../../src/rules/core";
import { tft } from "../../../src/rules/tft";
import { Fight, fighter, psion } from "./table";

const inputsOf = (fight, actor, name) =>
  fight.legalActions(actor).flatMap(({ action, input }) => (action === name ? [input] : []));

describe("legal actions", () => {
  const gear = [
    { id: "sword", name: "Sword", kind: "weapon", state: {} },
    { id: "drug", name: "Drug", kind: "boost", state: { minutes: 5 } },
  ];

  test("have each weapon at each living figure, on the figure's own turn", () => {
    const fight = new Fight({ b: fighter(12), dead: fighter(10, { st: { value: 0, max: 10 } }) });
    fight.add("a", fighter(14), gear);
    fight.deal({}).next();
    expect(inputsOf(fight, "a", "strike")).toEqual([{ target: "b" }, { weapon: "sword", target: "b" }]);
    expect(inputsOf(fight, "b", "strike")).toEqual([]);
  });

  test("have a boost until it is taken, and then its end", () => {
    const fight = new Fight({});
    fight.add("a", psion(14), gear);
    expect(inputsOf(fight, "a", "boost")).toEqual([{ item: "drug" }]);
    fight.start("boost", "a", { item: "drug" });
    expect(inputsOf(fight, "a", "boost")).toEqual([]);
    expect(inputsOf(fight, "a", "endCondition")).toEqual([{ id: fight.state("a").conditions[0].id }]);
  });

  test("have Infernate only at a figure within touch", () => {
    const fight = new Fight({ a: psion(14), near: fighter(10), far: fighter(10) });
    fight.place("a", "near", 1);
    fight.place("a", "far", 2);
    const aimed = inputsOf(fight, "a", "wills").filter(({ preset, target }) => preset === "infernate" && target);
    expect(aimed.map(({ target }) => target)).toEqual(["near"]);
  });

  test("a strike with no target is only incomplete", () => {
    expect(refusalOf(() => new Fight({ a: fighter(12) }).start("strike", "a")).firmness).toBe("incomplete");
  });
});

test("an area catches those within a hex, and its attacker is asked only about the unmeasured", () => {
  const others = Object.fromEntries(["centre", "inside", "outside", "unmeasured"].map((id) => [id, fighter(8)]));
  const fight = new Fight({ a: psion(16), ...others }).deal({ a: { attack: "Area Blast", target: "centre" } });
  fight.place("centre", "inside", 1.4);
  fight.place("centre", "outside", 1.5);
  const card = fight.show(fight.next(), "a");
  const { caught } = stageOf(tft, "aim").targets(fight.table(), card.wait.memory, "a", {});
  expect(caught.map(({ id }) => id)).toEqual(["unmeasured"]);
  fight.answer(card, "a", { caught: ["outside", "unmeasured"] });
  expect(fight.seat("a").victims.map(({ id }) => id)).toEqual(["centre", "inside", "unmeasured"]);
});

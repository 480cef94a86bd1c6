import { expect, test } from "vitest";
import { DAY, eventsOfType, range } from "../../../src/rules/core";
import { item, psychic, scene, score } from "./support";

const attacks = (card) => eventsOfType(card.events, "attacked").map(({ figure, target }) => `${figure} ${target}`);

/** Three goblins attack Ann and Bob. The first has hit Ann, who is asked to keep concentrating. */
function interrupted() {
  const box = scene({ held: [{ id: "p", name: "Levitation", power: "levitation", spell: null, subject: "" }] });
  box.add("bob", psychic());
  const attackers = range(1, 3).map((at) => `g${at}`);
  for (const id of attackers) box.add(id, { calling: "monster" }, [item("dagger")]);
  const card = box.start("mobAttack", "g1", { attackers, targets: ["ann", "bob"] }, [20, 2]);
  expect(card.wait.stage).toBe("hold");
  return { box, card };
}

test("a mob goes on without an attacker or a target that was deleted while it waited", () => {
  const { box, card } = interrupted();
  for (const id of ["bob", "g3"]) box.figures.delete(id);
  expect(attacks(box.pass(card, "ann", [1]))).toEqual(["g1 ann", "g2 ann"]);
});

test("one of a mob whose weapon was deleted while it waited uses its own attack", () => {
  const { box, card } = interrupted();
  box.add("g2", box.state("g2"), []);
  box.pass(card, "ann", [20, 6, 1]);
  expect(box.state("bob").hitPoints.value).toBe(6);
});

test("a blank character attacks, is wounded, heals and gains a level", () => {
  const box = scene();
  box.add("new", { experience: 2000 });
  box.start("strike", "new", { target: "ogre" }, [10, 4]);
  expect(box.state("ogre").hitPoints.value).toBe(16);
  // Its hit points are rolled at the first wound, and its Constitution at the first level.
  box.start("strike", "ogre", { target: "new" }, [6, 3, 5]);
  box.advance(DAY);
  expect(box.state("new").hitPoints).toEqual(score(4, 6));
  box.start("advance", "new", {}, [4, 4, 5, 3]);
  expect(box.state("new")).toMatchObject({ level: 2, hitPoints: score(7, 9) });
});

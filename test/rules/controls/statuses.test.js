import { describe, expect, test } from "vitest";
import { necromunda, netepic, ruleSets, sw, tft, torg } from "../../../src/rules";
import {
  allStatusesOf,
  barValue,
  followingFrom,
  isDefeated,
  rollDataOf,
  switchStatus,
  seeded,
} from "../../../src/rules/core";
import { boxOf, full, refusal } from "./support";

const PSYCHICS = {
  torg: {},
  tft: { talent: 1, pool: full(20) },
  sw: { hitPoints: full(8), fuel: "strength", strength: { value: 5, max: 9 }, rejuvenation: "meditation" },
  necromunda: { mastery: 1 },
  netepic: { mastery: 1 },
};

/** The statuses that only play can bring, and those that only a change of a number can end. */
const FROM_PLAY = {
  torg: ["concentrating", "running", "outbreak"],
  tft: ["paralysed", "boosted"],
  sw: ["concentrating", "robot"],
  necromunda: ["maintaining", "afflicted", "warded", "controlled"],
  netepic: [],
};
const FROM_NUMBERS = {
  torg: ["dead"],
  tft: ["unconscious", "slain", "empty"],
  sw: ["dead"],
  necromunda: [],
  netepic: ["destroyed"],
};

function toggle(box, status, active) {
  const { edit, actions } = switchStatus(box.rules, box.figure("ann"), status, active, box.time);
  box.add("ann", { ...box.state("ann"), ...edit });
  for (const { action, input } of actions) box.start(action, "ann", input, seeded(1));
  return allStatusesOf(box.rules, box.state("ann"));
}

describe.each(ruleSets)("$id", (rules) => {
  const fresh = () => boxOf(rules, { ann: PSYCHICS[rules.id] });

  test.each([...rules.statuses, "defeated"])("%s is set and cleared by hand, or says why not", (status) => {
    const box = fresh();
    if (FROM_PLAY[rules.id].includes(status)) {
      expect(refusal(() => toggle(box, status, true))).toBe("status.unset");
      return;
    }
    expect(toggle(box, status, true)).toContain(status);
    if (FROM_NUMBERS[rules.id].includes(status)) expect(refusal(() => toggle(box, status, false))).toBe("status.stays");
    else expect(toggle(box, status, false)).toEqual([]);
  });

  test("its dead are Defeated, and a mark by hand changes nothing else", () => {
    const box = fresh();
    expect(switchStatus(rules, box.figure("ann"), "defeated", true, 0).edit).toMatchObject({ defeated: true });
    expect(toggle(box, "defeated", true)).toEqual(["defeated"]);
    toggle(box, "defeated", false);
    expect(toggle(box, rules.defeatedStatus, true)).toEqual([rules.defeatedStatus, "defeated"]);
    if (rules === necromunda) expect(toggle(box, "defeated", false)).toEqual([]);
    else expect(refusal(() => toggle(box, "defeated", false))).toBe("status.stays");
  });

  test("roll data is a copy, and keeps the stored paths", () => {
    const state = fresh().state("ann");
    const data = rollDataOf(rules, state, {});
    const [bar] = rules.bars;
    expect([data[bar].value, data[bar].max]).toEqual([state[bar].value, state[bar].max]);
    data[bar].value = 77;
    expect(state[bar].value).not.toBe(77);
  });
});

test("what play has brought can be ended by hand", () => {
  const running = [{ id: "r", name: "Scan", ends: 60, seconds: 60 }];
  expect(toggle(boxOf(torg, { ann: { running } }), "running", false)).toEqual([]);
  expect(toggle(boxOf(torg, { ann: { outbreaks: [{ id: "o", name: "Fire" }] } }), "outbreak", false)).toEqual([]);
  expect(toggle(boxOf(tft, { ann: { conditions: [{ id: "p", kind: "paralysed" }] } }), "paralysed", false)).toEqual([]);
  expect(toggle(boxOf(sw, { ann: { held: [{ id: "h", name: "Fly" }] } }), "concentrating", false)).toEqual([]);
  const cursed = boxOf(necromunda, { ann: { maintained: [{ id: "m" }], effects: [{ id: "e", amount: -1 }] } });
  expect(toggle(cursed, "afflicted", false)).toEqual(["maintaining"]);
  expect(toggle(cursed, "maintaining", false)).toEqual([]);
});

test("an affliction set by hand lasts for its average roll, and stops concentration as a rolled one does", () => {
  const box = boxOf(sw, { ann: { held: [{ id: "h", name: "Fly" }] } });
  expect(toggle(box, "stunned", true)).toEqual(["stunned"]);
  expect(box.advance(3 * 60)).toBeNull();
  box.advance(60);
  expect(box.state("ann").afflictions).toEqual([]);
});

test("a status that numbers hold in place says which", () => {
  const why = (box, status, active) => {
    try {
      return toggle(box, status, active);
    } catch ({ reason }) {
      return reason.data.why.key;
    }
  };
  expect(why(boxOf(torg, { ann: { shock: { value: 9 } } }), "knockedOut", false)).toBe("torg.statusHint.knockedOut");
  expect(why(boxOf(sw, { ann: { wisdom: { value: 0, max: 9 } } }), "blind", true)).toBe("sw.statusHint.dead");
  const spent = boxOf(necromunda, { ann: { status: "outOfAction", fleshWounds: 3 } });
  expect(why(spent, "defeated", false)).toBe("necromunda.statusHint.outOfAction");
  expect(isDefeated(necromunda, spent.state("ann"))).toBe(true);
});

test("a change typed in a bar stops at the ends of its range, and a value must lie within it", () => {
  expect(barValue(tft, { st: { value: 2, max: 10 } }, "st", -5, true)).toBe(-3);
  expect(barValue(tft, { st: { value: 8, max: 10 } }, "st", 5, true)).toBe(10);
  expect(barValue(sw, { hitPoints: full(4) }, "hitPoints", -9, true)).toBe(0);
  expect(barValue(torg, { shock: { value: 7, max: 8 } }, "shock", 4, true)).toBe(11);
  expect(refusal(() => barValue(torg, { wounds: full(4) }, "wounds", 5, false))).toBe("refusal.outOfRange");
  expect(refusal(() => barValue(sw, { hitPoints: full(4) }, "hitPoints", -1.5, true))).toBe("refusal.notWhole");
});

test("a macro's update brings what follows from it, and no more", () => {
  const after = (rules, state, patch) => followingFrom(rules, boxOf(rules, { ann: state }).figure("ann"), patch);
  expect(after(necromunda, {}, { mastery: "2" })).toEqual({ pool: { value: 4, max: 4 } });
  expect(after(netepic, {}, { stands: { value: 6 } })).toEqual({ stands: { max: 6 } });
  expect(after(tft, {}, { dx: 12 })).toEqual({ adjDx: 12 });
  expect(after(sw, { hitPoints: full(4), held: [{ id: "h" }] }, { hitPoints: { value: -3 } })).toEqual({
    held: [],
    beforeEdit: expect.objectContaining({ score: "hitPoints", value: 4 }),
  });
  expect(after(tft, {}, { dx: "many", st: 3, conditions: 1, unknown: 2 })).toEqual({});
});

test.each([
  [torg, { attributes: { mind: 11 }, skills: { willpower: { adds: 2 } } }, { min: 11, mind: 11, willpower: 13 }],
  [tft, { iq: 12, conditions: [{ kind: "boosted", iq: 2 }], st: { value: 3, max: 9 } }, { iq: 14, adjDx: 7, st: 3 }],
  [sw, { level: 3, strength: { value: 7, max: 14 }, hitPoints: full(9) }, { str: 7, strBonus: -1, hp: 9, save: 12 }],
  [necromunda, { fleshWounds: 1, effects: [{ stat: "weaponSkill", amount: 1 }] }, { t: 2, ws: 3, wil: 7, wounds: 1 }],
  [netepic, { mastery: 3, stands: { value: 2, max: 4 } }, { mastery: 3, stands: 2, vp: 1 }],
])("short names have the values in play %#", (rules, state, wanted) => {
  const data = rollDataOf(rules, boxOf(rules, { ann: state }).state("ann"), {});
  for (const [name, value] of Object.entries(wanted)) expect(`${name} ${data[name]}`).toBe(`${name} ${value}`);
});

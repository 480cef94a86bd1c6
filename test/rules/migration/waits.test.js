import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ruleSets, Sandbox } from "../../../src/rules";
import { isPlain, offersToClose, validate } from "../../../src/rules/core";
import { asEncounter, asFigure, asItem, asSettings, converted } from "../../../src/rules/migration/convert";
import { loadWaitConverter } from "../../../src/rules/migration/waits";
import { scoreOf } from "../netepic/support";

const FORMAT = 1;
const RELEASED = ["torg", "tft", "sw", "necromunda", "netepic"];

/** Objects merge; lists and plain values are replaced. */
function overlay(base, changes) {
  if (!isPlain(base) || !isPlain(changes)) return changes;
  const merged = Object.entries(changes).map(([key, value]) => [key, overlay(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

/** A frozen world leaves out what equals `defaults`, which are the release's own, since today's may differ. */
function sandboxOf(rules, defaults, { figures, encounter, settings, time, distances, sender, commands }) {
  const upgraded = (kind, base, state) => validate(kind.shape, converted(kind, overlay(base, state), FORMAT));
  const itemOf = (item) => ({
    ...item,
    state: upgraded(asItem(rules, item.kind), defaults.items[item.kind], item.state),
  });
  const box = new Sandbox(rules);
  for (const [id, { name, state, items }] of Object.entries(figures)) {
    box.add(id, upgraded(asFigure(rules), defaults.figure, state), items.map(itemOf), name);
  }
  for (const [from, to, distance] of distances) box.place(from, to, distance);
  box.encounter = encounter && {
    ...encounter,
    state: upgraded(asEncounter(rules), defaults.encounter, encounter.state),
  };
  box.settings = upgraded(asSettings(rules), defaults.settings, settings);
  // New ids follow from the count of commands.
  return Object.assign(box, { time, sender, commands });
}

/** Where the release's own ending was a fault, what is laid over its case. */
const CORRECTED = {
  // The release still asked for a last point of fuel, against a foe who had been deleted.
  sw: { "lastPoint, passed (2)": { replies: [{ who: "ann", faces: [] }] } },
  // The release went on to offer a roll for a power that the psychic didn't have, or was no longer concentrating on.
  torg: {
    "activate, passed (2)": {
      replies: [
        { who: "gm", faces: [11] },
        { who: "torg8954e5d722ae", input: { choice: 0 }, faces: [13, 15] },
      ],
    },
    "maintain, passed (2)": { replies: [{ who: "torg8954e5d722ae" }] },
    "possibility, passed (2)": {
      replies: [{ who: "torg8b023deb0027" }, { who: "torg8954e5d722ae", input: { choice: 0 }, faces: [6, 12, 13] }],
    },
  },
  necromunda: {
    // The release rolled Recovery for a fighter who was no longer Seriously Injured.
    "trespass, answered (1)": {
      replies: [{ who: "gm", input: {}, faces: [6, 1, 1, 1, 5, 4, 1, 3, 1, 6, 6, 5] }],
      changes: { figures: { necASergeantKesh: { state: { fleshWounds: 0, status: "active" } } } },
    },
    "trespass, passed (1)": {
      replies: [{ who: "gm", faces: [6] }, { who: "necASergeantKesh" }],
      changes: { figures: { necAGiantRat0000: { state: { fleshWounds: 2 } } } },
    },
  },
};

/** The release says nothing of values that have been added since. */
const released = (state, defaults) => Object.fromEntries(Object.keys(defaults).map((key) => [key, state[key]]));

function storedIn(box, defaults) {
  const { rules, figures, encounter, time } = box;
  // The release stored the score that NetEpic now works out.
  const derived = rules.id === "netepic" && { score: scoreOf(box) };
  return {
    figures: [...figures.values()].map((figure) => ({ ...figure, state: released(figure.state, defaults.figure) })),
    encounter: encounter && { ...encounter, state: released({ ...encounter.state, ...derived }, defaults.encounter) },
    time,
  };
}

describe.each(RELEASED)("a %s card left waiting in format 1", (id) => {
  const rules = ruleSets.find((each) => each.id === id);
  const file = new URL(`../../fixtures/waits/format-${FORMAT}-${id}.json`, import.meta.url);
  const { stages, defaults, cases } = JSON.parse(readFileSync(file, "utf8"));

  const corrected = cases.map((each) => overlay(each, CORRECTED[id]?.[each.name] ?? {}));

  test.each(corrected)("finishes from $name", async ({ world, wait, replies, changes }) => {
    const box = sandboxOf(rules, defaults, world);
    const card = { events: [], log: [], history: [], wait: (await loadWaitConverter(rules))(wait, FORMAT) };
    for (const { who, input, faces } of replies) {
      // An offer that has lost its grounds now closes with no answer, and must come to the same.
      const hasLapsed = offersToClose(box.table(), card.wait).some((offer) => offer.who === who);
      if (input && !hasLapsed) box.answer(card, who, input, faces);
      else box.pass(card, who, faces);
    }
    // The release left Nerve tests to the table, so it never asked who was near a casualty.
    while (card.wait?.stage === "nerve") box.pass(card, "gm");
    expect(card.wait).toBeNull();
    expect(storedIn(box, defaults)).toEqual(storedIn(sandboxOf(rules, defaults, overlay(world, changes)), defaults));
  });

  // `stages` is the release's copy of the list in public-api.json, since that file gains later stages.
  test("has a case at every released stage", () => {
    expect(new Set(cases.map(({ wait }) => wait.stage))).toEqual(new Set(stages));
  });
});

import { not, phrase, signed, type Value } from "../../../rules/core";
import type { TftRules } from "../../../rules/tft";
import { battleOf } from "../../../rules/tft/autoplay";
import { diceText } from "../../../rules/tft/items";
import { PRESETS, type willsInput } from "../../../rules/tft/actions/contests";
import type { TftFigure, TftTable } from "../../../rules/tft/game";
import { adviseX, strikeOdds, testOdds, willsOdds } from "../../../rules/tft/odds";
import { placeFor } from "../../../rules/tft/turn/participants";
import { usualX } from "../../../rules/tft/rolls/wills";
import { adjDxOf, ATTRIBUTES, isDead, willOf } from "../../../rules/tft/stats";
import { usualDice } from "../../../rules/tft/slot/stages";
import { aroundTarget } from "../../../rules/tft/slot/showing";
import { t } from "../../i18n/localize";
import type { Bar, DicePicker, PromptScreen } from "../../windows";
import { currentViewer } from "../../world/rights";
import { npcPlanner } from "./npc-planner";
import { planner } from "./planner";
import { reveal } from "./slot";
import { knownWill, unlisted } from "../views/history";

const bar = (key: string, chance: Bar["chance"], tone?: Bar["tone"]): Bar => ({
  label: phrase(`tft.odds.${key}`),
  chance,
  tone,
});

const others = (table: TftTable, figure?: TftFigure) =>
  table.inPlay((state) => !isDead(state)).filter((each) => each !== figure);

type Sides = { attacker: number; defenders: readonly { defender: number; offset: number }[] };

/** One row for each X. `sides` is asked with the table that holds the user's guesses. */
function xPicker(real: TftTable, sides: (table: TftTable) => Sides): DicePicker<TftRules> {
  const advice = (table: TftTable) => (({ attacker, defenders }) => adviseX(attacker, defenders))(sides(table));
  return {
    field: "x",
    counts: advice(real).map(({ x }) => x),
    best: (table) => advice(table).find(({ best }) => best)?.x ?? null,
    chances(x, table) {
      const { attacker, defenders } = sides(table);
      const all = defenders.map(({ defender, offset }) => willsOdds({ attacker, defender, offset, x }));
      const mean = (outcome: keyof (typeof all)[0]) =>
        all
          .map((odds) => odds[outcome])
          .reduce((a, b) => a.add(b))
          .div(all.length);
      const success = bar(all.length > 1 ? "share" : "success", mean("success"), "good");
      return [success, bar("tie", mean("tie")), bar("failure", mean("failure"), "bad")];
    },
  };
}

const battle: PromptScreen<TftRules, { x: number }> = {
  template: "tft/battle",
  initial({ table, offer }) {
    const place = placeFor(table, offer?.who ?? "");
    return place ? { x: usualDice(table, place) } : {};
  },
  context: ({ table, offer }) => ({
    fronts: battleOf(table, offer?.who ?? "")
      .defenders.filter(({ victim }) => currentViewer.knows(victim.id))
      .map(({ victim: { id, name, state }, defence, offset }) => {
        const column = defence?.name ?? t(state.pool.value ? "tft.noDefence" : "tft.planner.noPool");
        return t(
          "tft.odds.against",
          { who: { who: id, name }, defence: column, offset: offset ? signed(offset) : "" },
          currentViewer,
        );
      }),
  }),
  guess: {
    paths: ({ table, offer }) => [battleOf(table, offer?.who ?? "").touch ? "psi" : "iq"],
    about({ table, offer }) {
      const { defenders, touch } = battleOf(table, offer?.who ?? "");
      const victims = defenders.map(({ victim }) => victim.id);
      return unlisted(table, victims, touch);
    },
  },
  picker: ({ table, offer }) =>
    xPicker(table, (seen) => {
      const { attacker, defenders, touch } = battleOf(seen, offer?.who ?? "");
      return {
        attacker,
        defenders: defenders.map(({ victim, offset }) => ({ defender: knownWill(seen, victim, touch), offset })),
      };
    }),
};

const wills: PromptScreen<TftRules, Value<typeof willsInput>> = {
  template: "tft/wills",
  initial: ({ figure }) => (figure ? { x: usualX(willOf(figure.state)) } : {}),
  candidates: ({ table, figure }) => ({ target: others(table, figure) }),
  guess: {
    paths: ({ input }) => [input.preset === "infernate" ? "psi" : "iq"],
    about: ({ table, input }) => unlisted(table, [input.target], input.preset === "infernate"),
  },
  picker: ({ table, figure, input }) =>
    xPicker(table, (seen) => {
      const touch = input.preset === "infernate";
      const defender = input.target ? knownWill(seen, seen.figure(input.target), touch) : input.against;
      const offset = PRESETS[input.preset] + input.extra;
      return { attacker: figure ? willOf(figure.state, touch) : 0, defenders: [{ defender, offset }] };
    }),
};

const test: PromptScreen<TftRules, { attribute: keyof typeof ATTRIBUTES; dice: number; modifier: number }> = {
  template: "tft/test",
  picker: ({ figure, input }) => ({
    field: "dice",
    counts: [2, 3, 4, 5, 6, ...(input.dice < 2 || input.dice > 6 ? [input.dice] : [])].toSorted((a, b) => a - b),
    chances(count) {
      const made = testOdds((figure ? ATTRIBUTES[input.attribute](figure.state) : 0) + input.modifier, count);
      return [bar("made", made, "good"), bar("missed", not(made), "bad")];
    },
  }),
};

const strike: PromptScreen<TftRules, { target: string; weapon: string; modifier: number; dodging: boolean }> = {
  template: "tft/strike",
  initial: ({ figure }) => ({
    weapon:
      figure
        ?.items("weapon")
        .toSorted((a, b) => 7 * (b.state.dice - a.state.dice) + 2 * (b.state.bonus - a.state.bonus))[0]?.id ?? "",
  }),
  candidates: ({ table, figure }) => ({ target: others(table, figure) }),
  context: ({ figure }) => ({
    weapons: figure && [
      { value: "", label: `${t("tft.fields.damage")} (${diceText(figure.state.damage)})` },
      ...figure.items("weapon").map(({ id, name, state }) => ({ value: id, label: `${name} (${diceText(state)})` })),
    ],
  }),
  odds({ table, figure, input }) {
    if (!figure) return null;
    const score = (placeFor(table, figure.id)?.seat.held?.dx ?? adjDxOf(figure.state)) + input.modifier;
    const { triple, double, hit, dropped, broken } = strikeOdds(score, input.dodging ? 4 : 3);
    const extra = triple.add(double);
    const bars = [
      bar("hit", hit.add(extra), "good"),
      bar("extra", extra, "good"),
      bar("miss", not(hit.add(extra)), "bad"),
      bar("fumble", dropped.add(broken), "bad"),
    ];
    return { charts: [{ label: phrase("tft.odds.strike", { score }), bars }] };
  },
};

const aim: PromptScreen<TftRules, { caught: string[] }> = {
  submit: "tft.stages.aim",
  candidates({ table, offer }) {
    const seat = placeFor(table, offer?.who ?? "")?.seat;
    return {
      caught: (seat ? aroundTarget(table, seat) : []).flatMap(({ figure, distance }) =>
        distance === null ? figure : [],
      ),
    };
  },
};

export const prompts = {
  plan: planner,
  replan: planner,
  planMany: npcPlanner,
  declare: reveal("declare"),
  defend: reveal("defend"),
  fizzle: reveal("fizzle"),
  aim,
  battle,
  wills,
  test,
  strike,
  rest: { submit: "tft.actions.rest" },
};

import { group, mention, NEVER, phrase, refuse, whole } from "../../../rules/core";
import type { TftRules } from "../../../rules/tft";
import type { TftFigure } from "../../../rules/tft/game";
import { NO_DEFENCE, NON_PSION, offsetOf } from "../../../rules/tft/charts";
import { adviseX } from "../../../rules/tft/odds";
import { placeFor } from "../../../rules/tft/turn/participants";
import { adjDxOf, iqOf, isDead, rangeOf, willOf } from "../../../rules/tft/stats";
import { MOST_DECOYS } from "../../../rules/tft/plans/seal";
import { t } from "../../i18n/localize";
import { whoView, type PromptScreen, type PromptView } from "../../windows";
import { currentViewer } from "../../world/rights";
import {
  checkDrafts,
  choiceOf,
  currentDraft,
  draftFields,
  lastDraft,
  sealDrafts,
  tooDear,
  type Draft,
} from "../plans/drafts";
import { facesOf, linesOf } from "../views/cards";
import { knownWill, tellsOf, unlisted } from "../views/history";

/** `again` is set by the button that repeats last turn's plan. */
type Input = Draft & { again: number };
type View = PromptView<TftRules, Input>;

const plannerOf = ({ table, input }: View): TftFigure => table.figure(input.figure);

function chosen(view: View): Draft {
  if (!view.input.again) return view.input;
  const who = mention(plannerOf(view));
  return lastDraft(view.table, plannerOf(view)) ?? refuse("tft.planner.noLast", { who });
}

/** A lost plan's replacement must lie where its cards already do. */
function fixedOn(view: View): string[] | undefined {
  const locked = view.table.encounter?.state.phase !== "planning" && !view.figure;
  return locked ? placeFor(view.table, view.input.figure)?.seat.laid : undefined;
}

function targetsView(view: View) {
  const { table, input } = view;
  const figure = plannerOf(view);
  const { attack } = choiceOf(table, input);
  const fixed = fixedOn(view);
  const range = attack?.touch ? 1 : rangeOf(figure.state);
  const others = table
    .inPlay((state) => !isDead(state))
    .filter(({ id }) => id !== figure.id && currentViewer.knows(id));
  return others
    .filter(({ id }) => fixed?.includes(id) ?? true)
    .map((other) => {
      const distance = table.distance(figure, other);
      const { value: pool, max } = other.state.pool;
      const unreachable = attack && !pool && offsetOf(table.settings.matrix, attack.line, NON_PSION) === null;
      return {
        ...whoView(other),
        pool: max ? t("tft.poolOf", { value: pool, max }) : "",
        distance:
          distance === null ? "" : t(distance > range ? "tft.planner.far" : "tft.planner.hexes", { count: distance }),
        unreachable,
        tells: tellsOf(placeFor(table, other.id)?.seat),
        real: input.target === other.id,
        decoy: input.decoys.includes(other.id),
      };
    });
}

function context(view: View) {
  const { table, input } = view;
  const figure = plannerOf(view);
  const { attack, defence } = choiceOf(table, input);
  const { attacks, defences } = facesOf(table, figure);
  const laid = input.target !== "" || input.decoys.length > 0;
  const score = laid ? iqOf(figure.state) : adjDxOf(figure.state);
  const none = (name: string, text: string) => ({ id: "", name: t(name), cost: 0, text: t(text) });
  const hand = (path: "attack" | "defence", cards: { id: string }[]) =>
    cards.map((card) => ({ ...card, path, chosen: card.id === input[path] }));
  return {
    attacks: hand("attack", [none("tft.noAttack", "tft.planner.bluff"), ...attacks]),
    defences: hand("defence", [none("tft.noDefence", "tft.planner.open"), ...defences]),
    targets: targetsView(view),
    fixed: Boolean(fixedOn(view)),
    realName: attack?.name ?? t("tft.noAttack"),
    decoysLeft: MOST_DECOYS - input.decoys.length,
    budget: t("tft.planner.budget", {
      pool: figure.state.pool.value,
      attack: attack?.cost ?? 0,
      defence: defence?.cost ?? 0,
    }),
    order: t(`tft.planner.order.${laid ? "iq" : "adjDx"}`, { score }),
    tooDear: tooDear(table, input),
    again: !fixedOn(view) && lastDraft(table, figure),
  };
}

function odds(view: View) {
  const { table, input } = view;
  const { attack } = choiceOf(table, input);
  const target = table.find(input.target);
  // The column stays even so, or the cards would shift under the pointer.
  if (!attack || !target) return { charts: [], advice: phrase("tft.planner.noOdds") };
  const columns = target.state.pool.value
    ? [{ line: NO_DEFENCE, name: t("tft.noDefence") }, ...linesOf(table, "defence")]
    : [{ line: NON_PSION, name: t("tft.planner.noPool") }];
  const bars = columns.map(({ line, name }) => {
    const offset = offsetOf(table.settings.matrix, attack.line, line);
    const defenders = offset === null ? [] : [{ defender: knownWill(table, target, attack.touch), offset }];
    const advice = adviseX(willOf(plannerOf(view).state, attack.touch), defenders);
    return { label: name, chance: advice.find(({ best }) => best)?.success ?? NEVER };
  });
  return { charts: [{ label: phrase("tft.planner.odds", { score: knownWill(table, target, attack.touch) }), bars }] };
}

/** One psion's hand. The GM's version, with no figure of its own, replaces a lost plan. */
export const planner: PromptScreen<TftRules, Input> = {
  template: "tft/planner",
  width: 960,
  submit: "tft.planner.submit",
  title: (view) => phrase(view.figure ? "tft.actions.plan" : "tft.actions.replan"),
  initial: ({ table, figure, targeted }) =>
    figure
      ? {
          figure: figure.id,
          target: targeted.find((each) => each !== figure)?.id ?? "",
          ...currentDraft(table, figure),
        }
      : {},
  adjust: ({ input }) => (input.again = 0),
  context,
  odds,
  guess: {
    paths: ({ table, input }) => [choiceOf(table, input).attack?.touch ? "psi" : "iq"],
    about: ({ table, input }) =>
      unlisted(table, input.attack ? [input.target] : [], choiceOf(table, input).attack?.touch),
  },
  handlers: {
    real({ input }, { on = "" }) {
      input.target = input.target === on ? "" : on;
      input.decoys = input.decoys.filter((id) => id !== on);
      input.again = 0;
    },
    decoy({ input }, { on = "" }) {
      const others = input.decoys.filter((id) => id !== on);
      if (others.length >= MOST_DECOYS) refuse("tft.refusal.tooManyCards");
      input.decoys = input.decoys.includes(on) ? others : [...others, on];
      if (input.target === on) input.target = "";
      input.again = 0;
    },
  },
  draft: {
    shape: group({ ...draftFields, again: whole(0, 1) }),
    check: (view) => checkDrafts(view.table, [chosen(view)], !view.figure),
    async seal(view) {
      const draft = chosen(view);
      view.input.again = 0;
      const [plan] = (await sealDrafts(view.table, [draft])) ?? [];
      return (view.figure ? plan?.sealed : plan) ?? null;
    },
  },
};

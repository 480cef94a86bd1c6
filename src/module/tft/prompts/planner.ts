// One psion's hand.
import { mention, phrase, refuse } from "../../../rules/core";
import { chanceAgainst } from "../../../rules/tft/advice";
import type { TftFigure, TftTable } from "../../../rules/tft/game";
import { modeGuesses } from "../../../rules/tft/guess";
import { canAffect, type Choice } from "../../../rules/tft/plans/choice";
import { MOST_DECOYS, type Suit } from "../../../rules/tft/plans/seal";
import { cardTargets, lockedTargets, planAiming } from "../../../rules/tft/plans/targets";
import { plannedAttack } from "../../../rules/tft/starts";
import { ATTRIBUTES, isDead, willOf } from "../../../rules/tft/stats";
import { participantOf } from "../../../rules/tft/turn/participants";
import { t } from "../../i18n";
import { whoView, type ActionPrompt, type ActionView } from "../../windows";
import type { Draft, TftScreens } from "../plans/drafts";
import { adjustDraft, checkDrafts, choiceOf, costWarning, currentDraft } from "../plans/drafts";
import { lastDraft, plannerForm, sealDrafts } from "../plans/drafts";
import { handView } from "../views/cards";
import { historyText } from "../views/history";
import { matrixLines, noDefenceColumn, noPoolColumn } from "../views/matrix-lines";
import { reachFacts } from "../views/position";

type View = ActionView<TftScreens, "plan" | "replan">;

const psionOf = ({ table, input }: View): TftFigure => table.figure(input.figure);
const attackOf = ({ table, input }: View) => choiceOf(table, input).attack;

function chosenDraft(view: View): Draft {
  if (!view.input.again) return view.input;
  const psion = psionOf(view);
  return lastDraft(view.table, psion) ?? refuse("tft.planner.noLast", { who: mention(psion) });
}

function sealChosen(view: View) {
  const draft = chosenDraft(view);
  view.input.again = 0;
  return sealDrafts(view.table, [draft]).then((plans) => plans?.[0] ?? null);
}

/** None until the draft has its psion. */
function targetsOf({ table, input }: View): TftFigure[] {
  const psion = table.find(input.figure);
  return psion ? cardTargets(table, psion).filter(({ state }) => !isDead(state)) : [];
}

function targetView(view: View, known: TftTable, attack: Choice["attack"], target: TftFigure) {
  const { table, input } = view;
  const psion = psionOf(view);
  const { value, max } = target.state.pool;
  const facts = [max && t("tft.poolOf", { value, max }), ...reachFacts(known, psion, target, attack?.touch)];
  return {
    ...whoView(target),
    facts: facts.filter(Boolean).join(" · "),
    unreachable: attack && !value && !canAffect(table, attack, target),
    history: historyText(participantOf(table, target.id)?.seat),
    real: input.target === target.id,
    decoy: input.decoys.includes(target.id),
  };
}

/** When `locked`, the cards must stay on the figures where they lie. */
function contextOf(view: View, locked: boolean) {
  const { table, input } = view;
  const psion = psionOf(view);
  const { attack, defence } = choiceOf(table, input);
  const { attacks, defences } = handView(table, psion);
  const known = view.known();
  const ran = participantOf(table, psion.id)?.seat.ran;
  const actsBy = !ran && (input.target || input.decoys.length) ? "iq" : "adjDx";
  const blankCard = (name: string, text: string) => ({ id: "", name: t(name), cost: 0, text: t(text) });
  const hand = (path: Suit, cards: { id: string }[]) =>
    cards.map((card) => ({ ...card, path, chosen: card.id === input[path] }));
  return {
    attacks: hand("attack", [blankCard("tft.noAttack", "tft.planner.bluff"), ...attacks]),
    defences: hand("defence", [blankCard("tft.noDefence", "tft.planner.open"), ...defences]),
    targets: Object.fromEntries(targetsOf(view).map((target) => [target.id, targetView(view, known, attack, target)])),
    locked,
    isAtHex: input.point !== null,
    realName: attack?.name ?? t("tft.noAttack"),
    decoysLeft: MOST_DECOYS - input.decoys.length,
    budget: t("tft.planner.budget", {
      pool: psion.state.pool.value,
      attack: attack?.cost ?? 0,
      defence: defence?.cost ?? 0,
    }),
    order: t(`tft.planner.order.${ran ? "ran" : actsBy}`, { score: ATTRIBUTES[actsBy](psion.state) }),
    costWarning: costWarning(table, input),
    again: !locked && lastDraft(table, psion),
  };
}

/** The chance of the attack against each defence that there is, whatever the target holds. */
function odds(view: View) {
  const { table, input } = view;
  const card = attackOf(view);
  const target = table.find(input.target);
  // The column stays even so, or the cards would shift under the pointer.
  if (!card || !target) return { charts: [], advice: phrase(`tft.planner.${input.point ? "assumes" : "noOdds"}`) };
  const attack = { attacker: psionOf(view), card, target };
  const columns = target.state.pool.value ? [noDefenceColumn(), ...matrixLines(table, "defence")] : [noPoolColumn()];
  const bars = columns.map(({ line, name }) => ({ label: name, chance: chanceAgainst(table, attack, line) }));
  const label = phrase("tft.planner.odds", { score: willOf(target.state, card.touch) });
  return { charts: [{ label, bars }], advice: phrase("tft.planner.assumes") };
}

/** Only the planner's own dialog draws it. */
function aiming(known: TftTable, draft: Draft) {
  const psion = known.find(draft.figure);
  return psion ? [planAiming(known, psion, choiceOf(known, draft))] : [];
}

const hand: ActionPrompt<TftScreens, "plan" | "replan"> = {
  template: "tft/planner",
  width: 960,
  submit: "tft.planner.submit",
  adjust(view, path) {
    const known = view.known();
    const seen = targetsOf(view).filter(({ id }) => known.world.inPlay().includes(id));
    adjustDraft(view.table, view.input, path === "point", seen);
    view.input.again = 0;
  },
  odds,
  start: ({ figure, attack, target, point }) =>
    attack && (target || point) ? plannedAttack(figure, attack, target, target ? null : point) : null,
  guess: {
    paths: (view, id) => modeGuesses(view.table, id, attackOf(view)),
    about: (view) => [view.input.target, ...aiming(view.known(), view.input).flatMap(({ caught = [] }) => caught)],
  },
  handlers: {
    real({ input }, { on = "" }) {
      input.target = input.target === on ? "" : on;
      input.point = null;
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
};

export const planner: ActionPrompt<TftScreens, "plan"> = {
  ...hand,
  initial({ table, figure, targeted }) {
    if (!figure) return {};
    const target = targeted.find((each) => each !== figure)?.id ?? "";
    return { figure: figure.id, target, ...currentDraft(table, figure) };
  },
  context: (view) => contextOf(view, false),
  draft: {
    shape: plannerForm,
    targets: (view) => ({ target: targetsOf(view) }),
    aiming,
    check: (view) => checkDrafts(view.table, [chosenDraft(view)]),
    seal: async (view) => (await sealChosen(view))?.sealed ?? null,
  },
};

/** The GM's replacement for a lost plan. */
export const replanner: ActionPrompt<TftScreens, "replan"> = {
  ...hand,
  initial: () => ({ target: "" }),
  context: (view) => contextOf(view, lockedTargets(view.table, psionOf(view)) !== null),
  draft: {
    shape: plannerForm,
    targets(view) {
      const isOpen = ({ id }: TftFigure) => lockedTargets(view.table, psionOf(view))?.includes(id) ?? true;
      return { target: targetsOf(view).filter(isOpen) };
    },
    aiming,
    check: (view) => checkDrafts(view.table, [chosenDraft(view)], { replacing: true }),
    seal: sealChosen,
  },
};

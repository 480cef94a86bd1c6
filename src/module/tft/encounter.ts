import { DEFEATED, mention } from "../../rules/core";
import type { TftRules } from "../../rules/tft";
import { tft } from "../../rules/tft";
import type { TftTable } from "../../rules/tft/game";
import { acting, isUnshown, order, places, shownAt, type Place } from "../../rules/tft/turn/participants";
import { planners, unplanned } from "../../rules/tft/plans/planning";
import { isDown, isPsion } from "../../rules/tft/stats";
import { isSlotOpen } from "../../rules/tft/slot/stages";
import { followUp, send, start } from "../commands/send";
import { localize, t } from "../i18n/localize";
import { gaugeView, react, statusesView, whoView, type EncounterScreen, type EncounterView } from "../windows";
import { cardsThatAre } from "../world/message-index";
import { currentViewer } from "../world/rights";
import { isMissing } from "./automatic";
import { checkDrafts, lastDraft, randomDraft, sealDrafts } from "./plans/drafts";
import { openMatrix } from "./matrix";
import { npcsOf } from "./prompts/npc-planner";
import type { Kept } from "./plans/setting";
import { tellsOf } from "./views/history";
import { allKept, keptFor, maySee } from "./plans/storage";

type View = EncounterView<TftRules>;

const PHASES = ["planning", "moving", "acting"] as const;
const TONES: Record<string, string> = {
  planned: "good",
  fizzling: "bad",
  fizzled: "bad",
  aborted: "warn",
  forfeited: "warn",
};

const nameOf = (table: TftTable, id: string) =>
  ((figure) => (figure ? localize(mention(figure), currentViewer) : ""))(table.find(id));

function standingOf(table: TftTable, { figure, seat, waiting }: Place, now: boolean) {
  const tag = (key: string, name: string) => ({ id: name, label: t(`tft.${key}.${name}`), tone: TONES[name] });
  if (figure.state.defeated) return [];
  if (table.encounter?.state.phase === "planning") {
    return isPsion(figure.state) && !isDown(figure.state)
      ? [tag("window", seat.attackSeal ? "planned" : "planning")]
      : [];
  }
  const own = ["none", "bluffed", "forfeited"].includes(seat.attack);
  return [
    ...(seat.attack === "none" ? [] : [tag("attackStates", seat.attack)]),
    ...(seat.ran ? [tag("window", "ran")] : []),
    ...(own && (now || !waiting) ? [tag("window", now ? "now" : "done")] : []),
  ];
}

/** A reminder, for whoever made the plan, of the cards that are still face down. */
function peek(table: TftTable, { seat }: Place, among: Kept[]): string {
  const own = (part: "attack" | "defence") => ((kept) => kept && maySee(kept) && kept.plan)(keptFor(seat, part, among));
  const pending = table.encounter?.state.phase === "planning" || isUnshown(seat);
  const [attacking, defending] = [pending && own("attack"), seat.defence === "unused" && own("defence")];
  const cards: string[] = [];
  if (attacking) {
    const { card, target } = attacking.attack;
    const name = card?.name ?? t("tft.noAttack");
    cards.push(target ? t("tft.window.on", { card: name, target: nameOf(table, target) }) : name);
  }
  if (defending) cards.push(defending.defence.card?.name ?? t("tft.noDefence"));
  return cards.length ? t("tft.window.yours", { cards }) : "";
}

/** The question that a chat card has for a figure, so that it can be answered from here too. */
function questionFor({ combat }: View, who: string) {
  const cards = cardsThatAre("waiting").filter(({ encounter }) => encounter === combat.id);
  const asked = cards.flatMap(
    (card) => card.wait?.offers.map((offer) => ({ card, offer, stage: card.wait?.stage ?? "" })) ?? [],
  );
  return asked.findLast(({ offer, stage }) => offer.who === who && ["declare", "aim", "battle"].includes(stage));
}

function deedsOf(view: View, { figure, seat, waiting }: Place, now: boolean): object[] {
  const { id, state } = figure;
  const phase = view.table.encounter?.state.phase;
  const deed = (action: string, label: string, input = {}, style = "psi-button") => ({
    ...view.button(action, input, id),
    label,
    style,
  });
  if (state.defeated) return [];
  const primary = "psi-button psi-primary";
  if (phase === "planning" && isPsion(state) && !isDown(state)) {
    return [seat.attackSeal ? deed("plan", t("tft.window.change")) : deed("plan", t("tft.actions.plan"), {}, primary)];
  }
  if (phase === "moving" && waiting && !seat.ran) {
    const ran = deed("giveUp", t("tft.window.run", { hexes: Math.floor(state.ma / 2) }), { why: "ran" });
    return [ran, ...(seat.attack === "faceDown" ? [deed("giveUp", t("tft.window.other"), { why: "other" })] : [])];
  }
  if (!now || isUnshown(seat) || seat.attack === "shown") return [];
  const main = state.fallen && !seat.held ? "standUp" : "strike";
  return [deed(main, t(`tft.actions.${main}`), {}, primary), deed("endTurn", t("tft.actions.endTurn"))];
}

function rowOf(view: View, place: Place, now: boolean, kept: Kept[]) {
  const { table, isGM } = view;
  const { figure, seat, at, by } = place;
  const { id, state } = figure;
  const who = whoView(figure);
  const planning = table.encounter?.state.phase === "planning";
  const stage = who.owned && questionFor(view, id)?.stage;
  return {
    who,
    at,
    by: t(`tft.stats.${by}`),
    now,
    pool: isPsion(state) && gaugeView(state.pool),
    statuses: statusesView(tft, state).filter((status) => who.observed || status.id === DEFEATED),
    standing: standingOf(table, place, now),
    laid:
      isUnshown(seat) || seat.attack === "aborted"
        ? seat.laid.filter(currentViewer.knows).map((each) => nameOf(table, each))
        : [],
    shown: [
      { suit: "attack", name: seat.attackCard?.name },
      { suit: "defence", name: seat.defenceCard?.name },
    ].filter(({ name }) => name),
    tells: planning && tellsOf(seat),
    peek: who.owned && peek(table, place, kept),
    deeds: who.owned ? deedsOf(view, place, now) : [],
    again: planning && !state.defeated && who.owned && !seat.attackSeal && lastDraft(table, figure),
    question: stage && { label: t(`tft.stages.${stage}`), abort: stage === "declare" },
    replan: isGM && isMissing(seat, kept) && view.button("replan", { figure: id }, ""),
    distress: isGM && isPsion(state) && view.button("distress", { figure: id }, ""),
  };
}

function context(view: View) {
  const { table, isGM } = view;
  const played = table.encounter?.state.phase ?? "idle";
  const plans = isGM || planners(table).some(({ figure }) => currentViewer.knows(figure.id));
  const phase = played === "planning" && !plans ? "moving" : played;
  const now = acting(table).map(({ figure }) => figure);
  const { over } = order(table);
  const kept = allKept();
  const next = { idle: "", planning: "lock", moving: "begin", acting: over ? "" : isSlotOpen(table) ? "deal" : "next" }[
    phase
  ];
  const all = places(table, table.members());
  const known = all.filter(({ figure }) => currentViewer.knows(figure.id));
  return {
    phases: PHASES.map((id) => ({ label: t(`tft.phases.${id}`), now: id === phase })),
    hint: t(phase === "idle" ? "tft.window.idle" : over ? "tft.window.over" : `tft.window.hint.${phase}`),
    rows: known.map((place) => rowOf(view, { ...place, at: shownAt(all, place) }, now.includes(place.figure), kept)),
    npcs: isGM && phase === "planning" && npcsOf(table).length > 0 && view.button("planMany", {}, ""),
    next: isGM &&
      next && {
        ...view.button("nextTurn", {}, ""),
        label: t(`tft.window.${next}`),
        style: `psi-button${next === "begin" ? " psi-primary" : ""}`,
      },
  };
}

export const encounter: EncounterScreen<TftRules> = {
  template: "tft/encounter",
  width: 440,
  context,
  handlers: {
    async again({ table, combat }, { figure = "" }) {
      const drafts = [lastDraft(table, table.figure(figure)) ?? []].flat();
      checkDrafts(table, drafts);
      const [plan] = (await sealDrafts(table, drafts)) ?? [];
      if (plan) await send(start(tft, "plan", figure, plan.sealed, { encounter: combat.id ?? "" }));
    },
    async random({ table, combat }) {
      const npcs = npcsOf(table);
      const left = unplanned(table).flatMap(({ figure }) => (npcs.includes(figure) ? figure : []));
      const plans = await sealDrafts(
        table,
        (left.length ? left : npcs).map((npc) => randomDraft(table, npc)),
      );
      if (plans) await send(start(tft, "planMany", "", { plans }, { encounter: combat.id ?? "" }));
    },
    answer(view, { figure = "" }) {
      const asked = questionFor(view, figure);
      return asked && react(asked.card, asked.offer);
    },
    abort(view, { figure = "" }) {
      const asked = questionFor(view, figure);
      return asked?.stage === "declare" && send(followUp(asked.card, { kind: "pass", offer: asked.offer.id }));
    },
    matrix: openMatrix,
  },
};

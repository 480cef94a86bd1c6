// The encounter window's rows: one for each figure, in order of action.
import { areOfOneMob, DEFEATED, mention, type Tone } from "../../../rules/core";
import { tft } from "../../../rules/tft";
import { hasOpenArea } from "../../../rules/tft/actions/overrule-area";
import type { Seat, TftTable } from "../../../rules/tft/game";
import { hexes } from "../../../rules/tft/lines";
import { canPlan } from "../../../rules/tft/plans/planning";
import { aim, battle, declare } from "../../../rules/tft/slot/stages";
import { halfMaOf, isDead, isPsion } from "../../../rules/tft/stats";
import { actingNow, participants, phaseOf, type Participant } from "../../../rules/tft/turn/participants";
import { actsAtDx, isInSlot, isUnshown } from "../../../rules/tft/turn/seats";
import { publicInitiative } from "../../../rules/tft/turn/ties";
import { localize, t } from "../../i18n";
import { gaugeView, statusesView, whoView, type ActionButton, type BarButton, type EncounterView } from "../../windows";
import { cardsWithStatus, currentViewer } from "../../world";
import { lastDraft, type TftScreens } from "../plans/drafts";
import type { StoredPlan } from "../plans/setting";
import { isPlanMissing, storedPlans, visiblePlan } from "../plans/storage";
import { disengageButtons, dodgeButtons, retreatButtons } from "./fight";
import { historyText } from "./history";
import { positionTags } from "./position";

type View = EncounterView<TftScreens>;
/** `now` is whether it is this figure's slot. */
type Row = Participant & { now: boolean };

const TONES: Partial<Record<string, Tone>> = {
  planned: "good",
  fizzling: "bad",
  fizzled: "bad",
  aborted: "warn",
  forfeited: "warn",
};

function nameOf(table: TftTable, id: string): string {
  const figure = table.find(id);
  return figure ? localize(mention(figure), currentViewer) : "";
}

export function tagsView(table: TftTable, { figure: { state }, seat, yetToAct, now }: Row) {
  const tag = (labels: string, id: string) => ({ id, label: t(`tft.${labels}.${id}`), tone: TONES[id] });
  if (state.defeated || (isDead(state) && !yetToAct)) return [];
  if (phaseOf(table) === "planning")
    return canPlan(state) ? [tag("window", seat.attackSeal ? "planned" : "planning")] : [];
  return [
    seat.attack !== "none" && tag("attackStates", seat.attack),
    seat.ran && tag("window", "ran"),
    seat.dodging && { ...tag("against", seat.against), id: "dodging" },
    seat.disengaged && tag("window", "disengaged"),
    actsAtDx(seat) && (now || !yetToAct) && tag("window", now ? "now" : "done"),
  ].filter((each) => each !== false);
}

/** A reminder, for whoever made the plan, of the cards that are still face down. */
export function ownCardsText(table: TftTable, seat: Seat, stored: StoredPlan[]): string {
  const attack = (phaseOf(table) === "planning" || isUnshown(seat)) && visiblePlan(seat, "attack", stored)?.attack;
  const defence = seat.defence === "unused" && visiblePlan(seat, "defence", stored)?.defence;
  const cards: string[] = [];
  if (attack) {
    const card = attack.card?.name ?? t("tft.noAttack");
    cards.push(attack.target ? t("tft.window.on", { card, target: nameOf(table, attack.target) }) : card);
  }
  if (defence) cards.push(defence.card?.name ?? t("tft.noDefence"));
  return cards.length ? t("tft.window.yours", { cards }) : "";
}

/** The choice that a chat card has for a figure, so that it can be made from the window too. */
export function questionFor(combat: Combat, who: string) {
  const questions = cardsWithStatus("waiting").flatMap((card) => {
    const stage = card.encounter === combat.id && [declare, aim, battle].find(({ id }) => id === card.wait?.stage)?.id;
    return stage ? (card.wait?.offers.map((offer) => ({ card, offer, stage })) ?? []) : [];
  });
  return questions.findLast(({ offer }) => offer.who === who);
}

export function buttonsView(view: Pick<View, "table" | "button">, row: Row): BarButton[] {
  const { table, button } = view;
  const { figure, seat, yetToAct, now } = row;
  const { id, state } = figure;
  const primary = (action: ActionButton) => ({ ...action, style: "psi-button psi-primary" });
  const link = (action: BarButton) => ({ ...action, style: "psi-link" });
  const phase = phaseOf(table);
  if (state.defeated) return [];
  if (phase === "planning" && canPlan(state)) {
    const plan = button("plan", {}, id);
    return [seat.attackSeal ? { ...plan, label: t("tft.window.change") } : primary(plan)];
  }
  if (!yetToAct) return retreatButtons(view, figure);
  const dodges = seat.ran ? [] : dodgeButtons(view, figure);
  if (phase === "moving" && !seat.ran) {
    const run = {
      ...button("giveUp", { why: "ran" }, id),
      label: t("tft.window.run", { hexes: hexes(halfMaOf(state)) }),
    };
    const other = { ...button("giveUp", { why: "other" }, id), label: t("tft.window.other") };
    return seat.attack === "faceDown" ? [run, ...dodges, other] : [run, ...dodges];
  }
  if (phase !== "acting" || isInSlot(seat)) return [];
  if (!now || isUnshown(seat)) return dodges.map(link);
  const first = primary(button(state.fallen && !seat.held ? "standUp" : "strike", {}, id));
  const steps = seat.ran || state.fallen ? [] : disengageButtons(view, figure);
  return [first, ...[...dodges, ...steps].map(link), button("endTurn", {}, id)];
}

/** For the first of several of one name whose moment it is. A token's bar has its own. */
function mobButtons({ table, button }: View, { figure, now }: Row): BarButton[] {
  const mob = now ? actingNow(table).filter((each) => areOfOneMob(figure.stored, each.figure.stored)) : [];
  if (mob.length < 2 || mob[0]?.figure !== figure) return [];
  return [{ ...button("mobAttack", {}, figure.id), icon: "fa-people-group", style: "psi-button psi-primary" }];
}

function rowView(view: View, row: Row, stored: StoredPlan[]) {
  const { table, combat, isGM } = view;
  const { figure, seat, initiative, by, now } = row;
  const { id, state } = figure;
  const who = whoView(figure);
  const planning = phaseOf(table) === "planning";
  const stage = who.owned && questionFor(combat, id)?.stage;
  const faceDownOn = isUnshown(seat) || seat.attack === "aborted" ? seat.laid : [];
  return {
    who,
    initiative,
    by: t(seat.first ? "tft.window.first" : `tft.stats.${by}`),
    now,
    pool: isPsion(state) && gaugeView(state.pool),
    statuses: statusesView(tft, state).filter((status) => who.observed || status.id === DEFEATED),
    tags: tagsView(table, row),
    position: positionTags(table, figure),
    laid: faceDownOn.filter((target) => currentViewer.knows(target)).map((target) => nameOf(table, target)),
    shown: [
      { suit: "attack", name: seat.attackCard?.name },
      { suit: "defence", name: seat.defenceCard?.name },
    ].filter(({ name }) => name),
    history: planning && historyText(seat),
    ownCards: who.owned && ownCardsText(table, seat, stored),
    buttons: who.owned ? [...mobButtons(view, row), ...buttonsView(view, row)] : [],
    again: planning && !state.defeated && who.owned && !seat.attackSeal && lastDraft(table, figure),
    question: stage && { label: t(`tft.stages.${stage}`), abort: stage === declare.id },
    replan: isGM && isPlanMissing(seat, stored) && view.button("replan", { figure: id }, ""),
    overrules: isGM && [
      ...(seat.moved || seat.ran ? [view.button("clearMovement", { figure: id }, "")] : []),
      ...(hasOpenArea(seat) && !seat.aiming ? [view.button("overruleArea", { figure: id }, "")] : []),
    ],
    distress: isGM && isPsion(state) && view.button("distress", { figure: id }, ""),
  };
}

export function rowsView(view: View) {
  const { table } = view;
  const acting = actingNow(table).map(({ figure }) => figure);
  const all = participants(table, table.members());
  const stored = storedPlans();
  return all
    .filter(({ figure }) => currentViewer.knows(figure.id))
    .map((each) => ({ ...each, initiative: publicInitiative(all, each), now: acting.includes(each.figure) }))
    .map((row) => rowView(view, row, stored));
}

// A figure's weapons, armour and ordinary actions, for its sheet and its token's bar.
import { isInUse, signed, type Item } from "../../../rules/core";
import { enemiesBeside } from "../../../rules/tft/actions/disengage";
import { retreat, retreatFor } from "../../../rules/tft/actions/retreat";
import type { Tft, TftFigure, TftTable } from "../../../rules/tft/game";
import { hitsStopped, replacesTyped } from "../../../rules/tft/gear/armour";
import { isArmed, turnsToLoad, whyUnusable, type Weapon } from "../../../rules/tft/gear/weapons";
import { diceText, hexes } from "../../../rules/tft/lines";
import { isTurnOver } from "../../../rules/tft/slot/awaited";
import { adjDxOf, maOf } from "../../../rules/tft/stats";
import { participantInTurn, phaseOf } from "../../../rules/tft/turn/participants";
import { localize, t } from "../../i18n";
import { gearView, type BarButton, type SheetView, type View } from "../../windows";
import { currentViewer } from "../../world";
import type { TftScreens } from "../plans/drafts";

type Buttons = Pick<View<TftScreens>, "table" | "button">;

const listed = (parts: readonly unknown[]) => parts.filter(Boolean).join(" · ");

function weaponDetail({ state }: Weapon): string {
  const traits = (["missile", "thrown", "twoHanded", "pole"] as const).filter((trait) => state[trait]);
  return listed([
    diceText(state),
    state.st && t("tft.fight.st", { st: state.st }),
    ...traits.map((trait) => t(`tft.fight.${trait}`)),
    state.missile && state.anyRange && t("tft.fight.anyRange"),
    state.reach > 1 && t("tft.fight.reach", { reach: hexes(state.reach) }),
  ]);
}

function weaponTags(table: TftTable, weapon: Weapon): string[] {
  const { quantity, dropped, broken } = weapon.state;
  const counts = { dropped, broken, reloading: turnsToLoad(table, weapon) };
  const isCounted = (tag: string) => quantity > 1 || tag === "reloading";
  return Object.entries(counts).flatMap(([tag, count]) =>
    count ? t(`tft.fight.${isCounted(tag) ? "some" : "only"}.${tag}`, { count }) : [],
  );
}

export const weaponsView = ({ table, figure, button, editable }: SheetView<TftScreens>) =>
  figure.items("weapon").map((weapon) => {
    const { id, name, state } = weapon;
    const why = whyUnusable(table, figure, weapon);
    return {
      ...gearView(weapon),
      isAtHand: isInUse(weapon),
      detail: weaponDetail(weapon),
      tags: [...(figure.state.st.max < state.st ? [t("tft.fight.tooHeavy")] : []), ...weaponTags(table, weapon)],
      use: {
        ...button("strike", { weapon: id }),
        label: name,
        disabled: !editable,
        why: why ? localize(why, currentViewer) : "",
      },
      pickUp: editable &&
        state.dropped > 0 && { ...button("pickUp", { weapon: id }), name: t("tft.fight.pickUp", { name }) },
    };
  });

const armourView = (piece: Item<Tft, "armour">) => {
  const { hits, dx, ma, shield, slung } = piece.state;
  return {
    ...gearView(piece),
    shield,
    detail: listed([
      t("tft.fight.stops", { count: hits }),
      dx && !(shield && slung) && t("tft.fight.dx", { dx: signed(dx) }),
      !shield && ma !== null && t("tft.fight.ma", { ma }),
    ]),
  };
};

/** What a figure may do at any moment, in place of an attack. */
export const dodgeButtons = ({ button }: Buttons, figure: TftFigure): BarButton[] => [
  ...(isArmed(figure) ? [{ ...button("defend", {}, figure.id), hint: t("tft.fight.hint.defend") }] : []),
  { ...button("dodge", {}, figure.id), hint: t("tft.fight.hint.dodge") },
];

export const disengageButtons = ({ table, button }: Buttons, figure: TftFigure): BarButton[] =>
  enemiesBeside(table, figure)?.length === 0
    ? []
    : [{ ...button("disengage", {}, figure.id), hint: t("tft.fight.hint.disengage") }];

const isRetreatAsked = ({ world }: TftTable) => world.openCards?.().some(({ wait }) => wait?.stage === retreat.id);

/** For one who has passed, or whose retreat was undone. */
export const retreatButtons = ({ table, button }: Buttons, { id }: TftFigure): BarButton[] =>
  retreatFor(table, id) && isTurnOver(table) && !isRetreatAsked(table)
    ? [false, true].map((follow) => ({
        ...button("forceRetreat", { follow }, id),
        label: t(`tft.retreat.${follow ? "follow" : "push"}`),
      }))
    : [];

/** Each says why, if it can't be taken now. */
export function fightButtons(view: SheetView<TftScreens>) {
  const { table, figure, button, why, editable } = view;
  const phase = participantInTurn(table, figure.id) && phaseOf(table);
  const checked = (action: "standUp" | "defend" | "dodge" | "disengage", icon: string) => ({
    ...button(action),
    icon,
    hint: t(`tft.fight.hint.${action}`),
    why: why(action),
  });
  const mayDodge = phase === "moving" || phase === "acting";
  return [
    ...(figure.state.fallen ? [checked("standUp", "fa-person")] : []),
    { ...button("strike"), icon: "fa-hand-fist" },
    ...(mayDodge ? [checked("defend", "fa-shield-halved"), checked("dodge", "fa-person-running")] : []),
    ...(phase === "acting" ? [checked("disengage", "fa-shoe-prints")] : []),
    ...retreatButtons(view, figure),
  ].map((each) => ({ ...each, disabled: !editable }));
}

/** For `{{> tft.fight}}`. */
export function fightView(view: SheetView<TftScreens>) {
  const { figure } = view;
  const { state } = figure;
  const [front, side, rear] = [hitsStopped(state, "front"), hitsStopped(state, "side"), hitsStopped(state, "rear")];
  return {
    weapons: weaponsView(view),
    ownDamage: t("tft.fight.ownDamage", { dice: diceText(state.damage) }),
    armour: figure.items("armour").map(armourView),
    protection: listed([
      front === side && side === rear
        ? t("tft.fight.stops", { count: side })
        : t("tft.fight.stopsByArc", { front, side, rear }),
      t("tft.fight.adjDx", { adjDx: adjDxOf(state) }),
      t("tft.fight.ma", { ma: maOf(state) }),
    ]),
    replacesTyped: replacesTyped(state),
  };
}

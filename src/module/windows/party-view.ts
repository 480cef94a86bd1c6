// What sheets and the token bar show of a figure's gear, abilities and experience.
import type { Gear, Item, PartyGame, PartyTypes } from "../../rules/core";
import { areOfOneMob, DAY, diceFormula, experienceOf, reasonOf, sum, usesSpent } from "../../rules/core";
import { numeral, t } from "../i18n/localize";
import { plainText } from "../i18n/plain-text";
import type { BarButton, BarContent, SheetView } from "./screens";

type View = SheetView<PartyTypes>;
type Usable = Item<PartyGame, "ability" | "kit">;

export const hasParty = (view: SheetView | View): view is View => view.table.rules.experience !== undefined;

/** For a row with `{{> psionics.gearTools}}`. */
export function gearView({ id, name, img, state }: Omit<Item, "state"> & { state: Gear & { description: string } }) {
  return { id, name, img, description: state.description, quantity: state.quantity, inUse: state.inUse };
}

function usableView({ id, name, img, state: { dice, does, description } }: Usable) {
  const formula = diceFormula(dice);
  return { id, name, img, description, dice: formula && t(`party.sheet.${does}`, { dice: formula }) };
}

function abilitiesView(view: View) {
  const { table, figure } = view;
  return figure.items("ability").map((item) => {
    const { usesADay, kind } = item.state;
    const left = usesADay === null ? null : Math.max(0, usesADay - usesSpent(figure.state, item.id, table.time));
    const input = { ability: item.id };
    return {
      ...usableView(item),
      kind: t(`party.abilityKinds.${kind}`),
      uses: left !== null && t("party.sheet.usesLeft", { left, of: usesADay ?? 0 }),
      isSpent: left !== usesADay,
      use: { ...view.button("useAbility", input), why: left === 0 ? view.why("useAbility", input) : "" },
    };
  });
}

/** A rope has no button. */
const hasUse = ({ state }: Item<PartyGame, "kit">) => state.usedUp || diceFormula(state.dice) !== "";

const kitView = (view: View) =>
  view.figure.items("kit").map((item) => ({
    ...usableView(item),
    quantity: item.state.quantity,
    use: hasUse(item) && item.state.quantity > 0 && view.button("useKit", { kit: item.id }),
  }));

/** The latest entries, and all of them once the user asks. */
const FEW_ENTRIES = 8;

const withSign = (points: number) => numeral(points, { signDisplay: "always" });

function ledgerView(view: View, showsAll: boolean) {
  const { rules } = view.table;
  const { id, state } = view.figure;
  const unlisted = experienceOf(rules, state) - sum(state.ledger.map(({ points }) => points));
  const shown = state.ledger.slice(showsAll ? 0 : -FEW_ENTRIES).reverse();
  return {
    path: rules.experience,
    entries: shown.map((entry) => ({
      day: t("party.sheet.day", { day: Math.floor(entry.time / DAY) + 1 }),
      reason: reasonOf(entry),
      points: withSign(entry.points),
    })),
    unlisted: state.ledger.length > 0 && unlisted !== 0 && withSign(unlisted),
    more: state.ledger.length - shown.length,
    award: view.isGM && view.button("award", { figures: [id] }, ""),
  };
}

/** It is offered to one who has others like it, and in an encounter to any of the GM's figures. */
function mobButton(view: View) {
  const { table, figure } = view;
  const isFellow = (id: string) => {
    const other = id !== figure.id && table.world.figure(id);
    return other && areOfOneMob(figure.stored, other);
  };
  const isGMs = view.isGM && table.encounter !== null && !view.actor.hasPlayerOwner;
  const isOffered = view.editable && (isGMs || table.world.inPlay().some(isFellow));
  return isOffered && { ...view.button("mobAttack"), icon: "fa-people-group" };
}

/** A sheet's `party`. Each part is worked out only if a template draws it. */
export const partyView = (view: View, showsAll: boolean) => ({
  abilities: () => abilitiesView(view),
  kit: () => kitView(view),
  ledger: () => ledgerView(view, showsAll),
  mob: () => mobButton(view),
});

/** A rule set's token bar, with the figure's abilities, its kit and its mob. */
export function withPartyButtons(own: BarContent, view: SheetView): BarContent {
  if (!hasParty(view)) return own;
  const buttonOf = ({ use, name, img, description }: ReturnType<typeof usableView> & { use: BarButton | false }) =>
    use && { ...use, label: name, img, hint: plainText(description) };
  return {
    ...own,
    turn: [mobButton(view), ...own.turn],
    powers: [...own.powers, ...abilitiesView(view).map(buttonOf)],
    actions: [...own.actions, ...kitView(view).map(buttonOf)],
  };
}

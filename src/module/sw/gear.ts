// A figure's attacks and armour, for its sheet, its token's bar and the attack's dialog.
import { diceFormula, group, isInUse, signed, sum, whole } from "../../rules/core";
import type { SwRules } from "../../rules/sw";
import { descending } from "../../rules/sw/charts";
import { armourOf, armourPhrase, dexterityBonus } from "../../rules/sw/combat/armour";
import { armsOf, damageOf, hitTerms, routineOf, type Arm } from "../../rules/sw/combat/arms";
import type { SwFigure } from "../../rules/sw/game";
import type { Armour } from "../../rules/sw/items";
import { localize, t } from "../i18n";
import { gearView, type Form, type SheetView } from "../windows";

type View = SheetView<SwRules>;

export const armName = ({ name }: Arm): string => name || t("sw.sheet.ownAttack");

/** As "2 × Claw, Bite". Empty for a figure that has none. */
export function routineName(figure: SwFigure): string {
  const counted = ({ name, state: { attacks } }: Arm) =>
    attacks > 1 ? t("sw.sheet.counted", { count: attacks, name }) : name;
  const parts = routineOf(figure).map(counted);
  return parts.length ? localize(parts) : "";
}

/** What a weapon does in this figure's hands. */
export function armTags({ table: { settings }, figure: { state } }: View, arm: Arm): string[] {
  const { melee, range, attacks, reload } = arm.state;
  const toHit = (isMissile: boolean) => signed(sum(Object.values(hitTerms(state, arm, isMissile, settings))));
  return [
    t("sw.sheet.toHit", { bonus: toHit(!melee) }),
    diceFormula(damageOf(state, arm, !melee, settings)),
    range !== null && t(melee ? "sw.sheet.thrown" : "sw.sheet.range", { range, bonus: toHit(true) }),
    attacks > 1 && t(melee ? "sw.sheet.attacks" : "sw.sheet.shots", { count: attacks }),
    reload > 0 && t("sw.sheet.reload", { count: reload + 1 }),
  ].filter((tag): tag is string => Boolean(tag));
}

export function weaponsView(view: View) {
  const { figure } = view;
  const arms = armsOf(figure);
  const [own, routine] = [arms.find(({ id }) => !id), routineName(figure)];
  return {
    routine: routine && { name: routine, strike: view.button("strike", { routine: true }) },
    own: own && { name: armName(own), tags: armTags(view, own), strike: view.button("strike", { routine: false }) },
    items: figure.items("weapon").map((item) => ({
      ...gearView(item),
      tags: armTags(view, item),
      strike: arms.includes(item) && view.button("strike", { weapon: item.id }),
    })),
  };
}

/** As "−1 [+1]". */
const bonusText = (bonus: number) => t("sw.armourClass", { descending: signed(-bonus), ascending: signed(bonus) });

function armourTags({ kind, armourClass, bonus }: Armour, dexterity: number): string[] {
  if (kind !== "body") return [bonusText(bonus)];
  const own = localize(armourPhrase(armourClass + bonus));
  return dexterity ? [own, t("sw.sheet.dexterity", { bonus: bonusText(dexterity) })] : [own];
}

export function armourView({ table, figure }: View) {
  const [items, dexterity] = [figure.items("armour"), dexterityBonus(figure.state, table.settings)];
  return {
    total: armourPhrase(armourOf(figure, table.settings)),
    isWorn: items.some(isInUse),
    items: items.map((item) => ({ ...gearView(item), tags: armourTags(item.state, dexterity) })),
  };
}

const descendingShape = group({ descending: whole(descending(40), descending(0)) });

/** A field in which a stored armour class is typed the other way round. */
export function descendingForm(ascending: number, editable: boolean, store: (ascending: number) => unknown): Form {
  const value = { descending: descending(ascending) };
  function change(edit: (value: object) => void) {
    edit(value);
    return store(descending(value.descending));
  }
  return { shape: descendingShape, value, labels: "sw.sheet", editable, change };
}

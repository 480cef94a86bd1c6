// A character's attacks, defences and armour, for the sheet and the token bar.
import { isInUse, phrase, signed, type Phrase } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { defenceOf, defenceSkillOf } from "../../../rules/torg/combat/defence";
import { armourOf, BARE_HANDS, damageValueOf, kindOf } from "../../../rules/torg/combat/gear";
import { unreadinessOf } from "../../../rules/torg/combat/readiness";
import { ATTACK_KINDS, type Armour, type Weapon } from "../../../rules/torg/combat/shapes";
import { activeDefenceOf } from "../../../rules/torg/combat/stance";
import { ratingWith } from "../../../rules/torg/specialisations";
import { localize, t } from "../../i18n";
import { gearView, type SheetView } from "../../windows";

type View = SheetView<TorgRules>;

function weaponSummary({ table, figure: { state } }: View, name: string, weapon: Weapon): Phrase {
  const { label: skill, value, skilled } = ratingWith(table.settings, state, name, weapon);
  const data = { skill, value, damage: damageValueOf(state, weapon) };
  const summary = phrase(skilled ? "torg.fight.summary" : "torg.fight.unskilled", data);
  return kindOf(weapon) === "shots" ? phrase("torg.fight.ranges", { summary, ...weapon.range }) : summary;
}

const armourSummary = ({ adds, maximum }: Armour): Phrase =>
  maximum === null
    ? phrase("torg.fight.adds", { adds: signed(adds) })
    : phrase("torg.fight.addsUpTo", { adds: signed(adds), maximum });

function attackRow(view: View, id: string, name: string, weapon: Weapon) {
  const { figure, table, button } = view;
  const unready = unreadinessOf(figure.state, table.time);
  const reason = unready ?? (isInUse({ state: weapon }) ? null : phrase("torg.refusal.notAtHand", { name }));
  const attack = { ...button("attack", { weapon: id }), why: reason ? localize(reason) : "" };
  return {
    name,
    attack,
    summary: localize(weaponSummary(view, id ? name : "", weapon)),
    isReady: isInUse({ state: weapon }),
  };
}

function defenceRows({ figure, table, button, why }: View) {
  return ATTACK_KINDS.map((against) => {
    const { label, skilled } = defenceSkillOf(figure, against);
    const name = t(`torg.defence.titles.${against}`);
    return {
      label: phrase(`torg.fight.${against}`),
      skill: label,
      value: defenceOf(table, figure, against),
      isActive: activeDefenceOf(figure.state, table.time)?.against === against,
      defend: (skilled || against === "shots") && {
        ...button("defend", { against }),
        label: name,
        icon: "fa-shield-halved",
        why: why("defend", { against }),
      },
    };
  });
}

/** The context of `torg/fight`, under the name `fight`. */
export function fightView(view: View) {
  const { figure } = view;
  return {
    weapons: figure
      .items("weapon")
      .map((item) => ({ ...gearView(item), ...attackRow(view, item.id, item.name, item.state) })),
    unarmed: attackRow(view, "", t("torg.attack.unarmed"), BARE_HANDS),
    defences: defenceRows(view),
    toughness: figure.state.attributes.toughness + armourOf(figure),
    armour: figure.items("armour").map((item) => ({ ...gearView(item), summary: armourSummary(item.state) })),
  };
}

import type { TorgRules } from "../../rules/torg";
import { SKILLS } from "../../rules/torg/figure";
import { entryFor } from "../../rules/torg/skills";
import { ratingToRoll, specialisationsOf } from "../../rules/torg/specialisations";
import { actingSide } from "../../rules/torg/turns";
import { localize, t } from "../i18n";
import type { BarScreen, SheetView } from "../windows";
import { checkedButton } from "./parts/buttons";
import { fightView } from "./parts/fight";
import { ongoingView } from "./parts/ongoing";
import { powerRow } from "./sheet";

type View = SheetView<TorgRules>;

const powerButtons = (view: View) =>
  view.figure.items("power").map((power) => {
    const { name, img, use, summary, hindrance } = powerRow(view, power);
    return { ...use, label: name, img, hint: localize(summary), why: hindrance ? localize(hindrance) : "" };
  });

/** The trained skills, but for first aid, which has an action. Those that a player has added to the sheet come first. */
function skillButtons({ table, figure: { state }, button }: View) {
  const own = [
    ...state.otherSkills.filter((skill) => skill !== entryFor(state, "firstAid")),
    ...specialisationsOf(state),
  ];
  return [...own.map(({ id }) => id), ...SKILLS].map((trait) => {
    const rating = ratingToRoll(table.settings, state, trait);
    return rating?.skilled && { ...button("roll", { trait }), label: localize(rating.label), icon: "fa-dice-d20" };
  });
}

export const bar: BarScreen<TorgRules> = {
  content(view) {
    const { table, figure } = view;
    const { state } = figure;
    const ongoing = ongoingView(view, figure).flatMap(({ text, buttons }) =>
      buttons.map((button) => ({ ...button, hint: localize(text) })),
    );
    const { weapons, unarmed, defences } = fightView(view);
    return {
      gauges: [
        { label: t("torg.fields.shock"), value: state.shock.value, max: state.attributes.toughness },
        { label: t("torg.fields.wounds"), ...state.wounds },
      ],
      progress: t("torg.turns.possibilities", { count: state.possibilities }),
      turn: [!!table.encounter?.round && checkedButton(view, "endTurn", figure.id)],
      powers: powerButtons(view),
      weapons: [
        ...weapons.map(
          ({ attack, name, img, summary, isReady }) => isReady && { ...attack, label: name, img, hint: summary },
        ),
        { ...unarmed.attack, label: unarmed.name, icon: "fa-hand-fist", hint: unarmed.summary },
      ],
      actions: [
        ...ongoing,
        ...defences.map(({ defend }) => defend),
        { ...view.button("damage"), icon: "fa-burst" },
        { ...view.button("firstAid"), icon: "fa-kit-medical" },
        ...skillButtons(view),
      ],
    };
  },
  strip({ table, members, isGM, button }) {
    const turns = table.encounter?.round ? table.encounter.state : null;
    const side = turns && actingSide(turns);
    const onSide = members.filter(({ state }) => state.side === side);
    return {
      // A side of which a player sees nobody never seems to act.
      text: side && (isGM || onSide.length) ? t(`torg.sides.${side}`) : "",
      acting: onSide.filter(({ id }) => !turns?.ended.includes(id)),
      buttons: [side && button("nextTurn")],
      isOver: side !== turns?.first,
    };
  },
};

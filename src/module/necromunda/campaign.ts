// The sheet's Campaign tab.
import { pointsText } from "../../rules/core";
import type { NecromundaRules } from "../../rules/necromunda";
import { advanceName, priceOf, rollPriceOf, valueOf } from "../../rules/necromunda/campaign/advances";
import { creditsText } from "../../rules/necromunda/campaign/doc";
import { injuryName } from "../../rules/necromunda/campaign/lasting-injuries";
import { powersToCome, setsOpenTo } from "../../rules/necromunda/campaign/learning";
import { PROFILE, type AdvanceKind } from "../../rules/necromunda/campaign/record";
import { couldOwn } from "../../rules/necromunda/fighters/pets";
import type { Fighter } from "../../rules/necromunda/game";
import { byName } from "../../rules/necromunda/targets";
import { localize, t } from "../i18n";
import type { SheetView } from "../windows";
import { currentViewer } from "../world";
import { checkedButton } from "./buttons";
import { optionFor } from "./prompts/view";

type View = SheetView<NecromundaRules>;

export const withPrice = ({ table }: Pick<View, "table">, name: string, price: number | null): string =>
  price ? t("necromunda.sheet.priced", { name, price: pointsText(table.rules, price) }) : name;

function advanceButtons(view: View) {
  const { table, figure } = view;
  const label = (name: string, advance: AdvanceKind) => withPrice(view, name, priceOf(table, figure, advance));
  const rolled = rollPriceOf(table, figure);
  const chosen = () => [
    ...PROFILE.map((characteristic) => ({
      ...checkedButton(view, figure, "advance", { characteristic }),
      label: label(localize(advanceName(characteristic)), characteristic),
    })),
    { ...view.button("learnSkill"), icon: "fa-graduation-cap" },
  ];
  const roll = () => ({
    ...checkedButton(view, figure, "rollAdvance", {}),
    label: withPrice(view, t("necromunda.actions.rollAdvance"), rolled),
    icon: "fa-dice",
  });
  const psychic = () => [
    {
      ...checkedButton(view, figure, "raiseMastery", {}),
      label: label(t("necromunda.actions.raiseMastery"), "mastery"),
    },
    ...(powersToCome(figure) > 0
      ? [{ ...view.button("learnPower"), label: label(t("necromunda.actions.learnPower"), "power") }]
      : []),
  ];
  return [...(rolled === null ? chosen() : [roll()]), ...(figure.state.mastery ? psychic() : [])];
}

/** An owner who can no longer be picked is kept, unnamed. */
function ownerOptions({ table, figure }: View) {
  const { owner } = figure.state;
  const isListed = (who: Fighter) => currentViewer.observes(who.id) && couldOwn(who, figure);
  const options = byName(table.all().filter(isListed)).map(optionFor);
  const isUnlisted = owner && !options.some(({ value }) => value === owner);
  const unlisted = isUnlisted ? [{ value: owner, label: t("necromunda.sheet.otherOwner") }] : [];
  return [{ value: "", label: t("form.none") }, ...options, ...unlisted];
}

export function campaignView(view: View) {
  const { figure, editable, isGM } = view;
  const { injuries, advances, fitness } = figure.state;
  return {
    owners: figure.state.rank === "pet" && ownerOptions(view),
    value: creditsText(valueOf(figure)),
    actions: editable && fitness !== "dead" ? advanceButtons(view) : [],
    advances: advances.map(({ advance, name }) => name || advanceName(advance)),
    injuries: injuries.map((each) => ({
      name: injuryName(each),
      worsened: each.worsened.map((stat) => t("necromunda.sheet.worse", { stat: t(`necromunda.stat.${stat}`) })),
      remove: isGM && view.button("removeInjury", { fighter: figure.id, injury: each.id }, ""),
    })),
    skillSets: setsOpenTo(figure).map((set) => `skillSets.${set}`),
  };
}

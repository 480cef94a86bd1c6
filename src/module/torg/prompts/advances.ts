import { phrase, pointsText, signed, type Localizable } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { needsApproval } from "../../../rules/torg/builder/approval";
import { powersOnOffer } from "../../../rules/torg/campaign/advances";
import { powerPrice, raisable, raiseOf, type Raise } from "../../../rules/torg/campaign/prices";
import type { Power, TorgFigure, TorgTable } from "../../../rules/torg/game";
import { entryFor } from "../../../rules/torg/skills";
import { covers, termsOf } from "../../../rules/torg/specialisations";
import { localize, t } from "../../i18n";
import type { ActionPrompt } from "../../windows";
import { byLabel, skillOptions } from "../parts/skills";

export const stepText = ({ kind, label: name, to }: Raise) =>
  phrase(`torg.advance.steps.${kind}`, { name, from: to - 1, to });

export const priced = ({ rules }: TorgTable, what: Localizable, price: number): string =>
  localize(phrase("torg.advance.priced", { what, price: pointsText(rules, price) }));

const priceText = ({ rules }: TorgTable, { state }: TorgFigure, price: number) =>
  phrase("torg.advance.price", { price: pointsText(rules, price), has: state.possibilities });

/** Nothing is rolled, so these dialogs have no ending. */
const payment = { submit: "torg.advance.pay", start: () => null };

export const raisePrompt: ActionPrompt<TorgRules, "raise"> = {
  ...payment,
  template: "torg/raise",
  context({ table, figure, input }) {
    if (!figure) return {};
    const stepOf = (trait: string) => raiseOf(table.settings, figure.state, trait, input);
    const chosen = stepOf(input.trait);
    const isNew = !chosen || chosen.kind === "newSkill";
    const steps = raisable(figure.state).flatMap((trait) => stepOf(trait) ?? []);
    const listed = steps.filter(({ kind }) => (kind === "newSkill") === isNew);
    return {
      options: byLabel(listed.map((step) => ({ value: step.trait, label: priced(table, stepText(step), step.price) }))),
      isNew,
      price: chosen && priceText(table, figure, chosen.price),
    };
  },
};

/** The names of the weapons that are used with one of the character's skills. */
const weaponsFor = (figure: TorgFigure, skill: string): string[] =>
  figure.items("weapon").flatMap(({ name, state }) => (entryFor(figure.state, state.skill)?.id === skill ? name : []));

export const specialisePrompt: ActionPrompt<TorgRules, "specialise"> = {
  ...payment,
  template: "torg/specialise",
  initial({ figure }) {
    const skills = figure ? skillOptions(figure.state) : [];
    const armed = figure && skills.find(({ value }) => weaponsFor(figure, value).length);
    const trait = (armed ?? skills[0])?.value ?? "";
    return { trait, name: (figure && weaponsFor(figure, trait)[0]) ?? "" };
  },
  adjust({ figure, input }, path) {
    if (figure && path === "trait") input.name = weaponsFor(figure, input.trait)[0] ?? "";
  },
  context({ table, figure, input }) {
    if (!figure) return {};
    const { price, bonus } = termsOf(table.settings, input);
    const weapons = input.name.trim() ? weaponsFor(figure, input.trait).filter((name) => covers(input, name)) : [];
    return {
      options: skillOptions(figure.state),
      effect: phrase(`torg.specialisation.${weapons.length ? "inAttacks" : "inRolls"}`, {
        bonus: signed(bonus),
        weapons,
      }),
      price: priceText(table, figure, price),
    };
  },
};

export const buyPowerPrompt: ActionPrompt<TorgRules, "buyPower"> = {
  ...payment,
  template: "torg/buy-power",
  context({ table, figure, input, isGM }) {
    if (!figure) return {};
    const { unowned, unpaid } = powersOnOffer(table, figure);
    const priceOf = (power: Power) => powerPrice(table.settings, figure.items("power"), power, input.foreign);
    const optionOf = (power: Power) => {
      const { price, isNewGroup } = priceOf(power);
      const name = isNewGroup ? t("torg.advance.newGroup", { name: power.name }) : power.name;
      const what = unpaid.includes(power) ? t("torg.advance.onSheet", { name: power.name }) : name;
      return { value: power.id, label: priced(table, what, price) };
    };
    const chosen = [...unpaid, ...unowned].find(({ id }) => id === input.power);
    return {
      options: [...byLabel(unowned.map(optionOf)), ...unpaid.map(optionOf)],
      description: chosen?.state.description,
      waits: chosen?.state.build.options.length && unowned.includes(chosen) && needsApproval(table, isGM),
      price: chosen && priceText(table, figure, priceOf(chosen).price),
    };
  },
};

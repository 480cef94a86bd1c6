import { flag, group, mention, refuse, refuseIncomplete, signed, spendExperience, text } from "../../core";
import { action } from "../game";
import { isNamed, specialisationsOf, termsOf } from "../specialisations";
import { findSkill, isDead } from "../stats";
import { sayPrice } from "./advances";

/** Buys a skill's bonus with one type of thing, or with the character's one trademark item. */
export const specialise = action(
  group({ trait: text(), name: text(), trademark: flag() }),
  (table, figure, { trait, name: typed, trademark }) => {
    const { state } = figure;
    const [who, name] = [mention(figure), typed.trim()];
    if (isDead(state)) table.forbid("torg.hindrance.dead");
    if (!trait) refuseIncomplete("torg.specialisation.noSkill");
    const skill = findSkill(state, trait);
    if (!skill?.adds) return refuse("torg.specialisation.unskilled");
    if (!name) refuseIncomplete("torg.specialisation.noName");
    const alike = specialisationsOf(state).filter((each) => each.trademark === trademark);
    if (alike.some((each) => each.skill === skill.id && isNamed(each, name)))
      refuse("torg.specialisation.had", { who });
    if (trademark && alike.length > 0) table.forbid("torg.specialisation.oneTrademark", { who });
    const { price, bonus } = termsOf(table.settings, { trademark });
    spendExperience(table, figure, price, { reason: "torg.ledger.specialisation", note: `${skill.name} (${name})` });
    state.specialisations.push({ id: table.newId(), skill: skill.id, name, trademark });
    const data = { who, skill: skill.name, name, bonus: signed(bonus) };
    table.verdict("torg.specialisation.gains", data, { tone: "good" });
    sayPrice(table, figure, price);
  },
  { unnoticed: true },
);

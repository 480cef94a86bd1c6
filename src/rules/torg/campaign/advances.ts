// Spending Possibilities on attributes, skills and powers.
import {
  flag,
  forObservers,
  group,
  mention,
  pointsText,
  refuse,
  refuseIncomplete,
  spendExperience,
  text,
} from "../../core";
import { approve, needsApproval } from "../builder/approval";
import { sayProposal } from "../builder/proposal-lines";
import { asking } from "../choices";
import { isSkill, TRAITS, type Character } from "../figure";
import { action, type Power, type TorgFigure, type TorgTable } from "../game";
import { newEntry, standardSkillNamed } from "../skills";
import { findSkill, isDead, psychicOf, recalculate } from "../stats";
import { powerPrice, raiseOf, type Raise } from "./prices";

const HIGHEST = 99;
const POWER_REASON = "torg.ledger.power";

/** Stores a raise, and gives its reason for the ledger. */
function store(table: TorgTable, state: Character, { trait: wanted, to }: Raise) {
  const trait = TRAITS.find((each) => each === wanted);
  if (trait) {
    if (isSkill(trait)) state.skills[trait].adds = to;
    else state.attributes[trait] = to;
    return { reason: `torg.ledger.${trait}`, note: `${to}` };
  }
  let entry = findSkill(state, wanted);
  if (!entry) {
    entry = newEntry(table.newId(), standardSkillNamed(wanted) ?? refuse("torg.refusal.noSkill"));
    state.otherSkills.push(entry);
  }
  entry.adds = to;
  return { reason: "torg.ledger.skill", note: `${entry.name} +${to}` };
}

/** Raises an attribute or a skill by one, or gives a new skill its first add. */
export const raise = action(
  group({ trait: text(), taught: flag(), foreign: flag() }),
  (table, figure, { trait, ...learning }) => {
    const { state } = figure;
    if (isDead(state)) table.forbid("torg.hindrance.dead");
    if (!trait) refuseIncomplete("torg.advance.noTrait");
    const next = raiseOf(table.settings, state, trait, learning) ?? refuse("torg.refusal.noSkill");
    if (next.to > HIGHEST) refuse("torg.advance.highest", { name: next.label });
    spendExperience(table, figure, next.price, store(table, state, next));
    recalculate(state);
    const kind = next.kind === "newSkill" && learning.taught ? "taughtSkill" : next.kind;
    const data = { who: mention(figure), name: next.label, to: forObservers(figure, next.to) };
    table.verdict(`torg.advance.${kind}`, data, { tone: "good" });
    sayPrice(table, figure, next.price);
  },
  { unnoticed: true },
);

/** The price of a raise gives away the new value. */
export const sayPrice = (table: TorgTable, { id }: TorgFigure, price: number): void =>
  table.say("torg.advance.paid", { price: pointsText(table.rules, price) }, { only: id });

/** The compendiums' powers that the psychic lacks, and those on the sheet that the ledger has no payment for. */
export function powersOnOffer(table: TorgTable, figure: TorgFigure) {
  const owned = figure.items("power");
  const isPaid = ({ name }: Power) =>
    figure.state.ledger.some(({ reason, note }) => reason === POWER_REASON && note === name);
  return {
    unowned: table.catalog("power").filter(({ name }) => !owned.some((each) => each.name === name)),
    unpaid: owned.filter((power) => !isPaid(power)),
  };
}

/** A finished power's options are a build like any other, so until the GM approves them it plays without. */
function addPower(table: TorgTable, figure: TorgFigure, power: Power) {
  const id = table.newId();
  const { build } = power.state;
  const waits = build.options.length > 0 && needsApproval(table, table.sender.isGM);
  const state = waits ? { ...power.state, build: { ...build, options: [] }, draft: build } : power.state;
  figure.addItem({ ...power, id, state });
  if (!waits) return [];
  sayProposal(table, figure, figure.item("power", id), build, power.state);
  return [asking(approve, { who: figure.id, power: id, build })];
}

export const buyPower = action(
  group({ power: text(), foreign: flag() }),
  (table, figure, { power: wanted, foreign }) => {
    const { state } = figure;
    if (isDead(state)) table.forbid("torg.hindrance.dead");
    if (!psychicOf(state).adds) table.forbid("torg.hindrance.unskilled");
    if (!wanted) refuseIncomplete("torg.advance.noPower");
    const { unowned, unpaid } = powersOnOffer(table, figure);
    const power =
      unpaid.find(({ id }) => id === wanted) ??
      unowned.find(({ id, name }) => id === wanted || name === wanted) ??
      refuse("torg.advance.notOnOffer");
    const { price, isNewGroup } = powerPrice(table.settings, figure.items("power"), power, foreign);
    spendExperience(table, figure, price, { reason: POWER_REASON, note: power.name });
    table.verdict(
      isNewGroup ? "torg.advance.group" : "torg.advance.power",
      { who: mention(figure), name: power.name },
      { tone: "good" },
    );
    sayPrice(table, figure, price);
    return unowned.includes(power) ? addPower(table, figure, power) : [];
  },
  { unnoticed: true },
);

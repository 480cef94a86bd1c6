import { entriesIn, group, maybe, oneOf } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { ATTRIBUTES, SKILL_ATTRIBUTES, SKILLS, type Character } from "../../../rules/torg/figure";
import { newEntry, STANDARD_ATTRIBUTES, STANDARD_SKILLS } from "../../../rules/torg/skills";
import { ratingToRoll, specialisationsOf } from "../../../rules/torg/specialisations";
import { findSkill, isPsychic } from "../../../rules/torg/stats";
import { localize, t } from "../../i18n";
import { listIn, type Form, type SheetView } from "../../windows";
import { editActor } from "../../world";

type View = SheetView<TorgRules>;

/** The three skills that every sheet stores, less those that mean nothing to this character. */
const ownTraits = ({ figure }: View) =>
  SKILLS.filter((key) => key === "willpower" || isPsychic(figure) || figure.state.skills[key].adds > 0);

const lacking = (state: Character) => STANDARD_SKILLS.filter((key) => !findSkill(state, key));

export const byLabel = <T extends { label: string }>(rows: T[]): T[] =>
  rows.toSorted((a, b) => a.label.localeCompare(b.label));

/** The skills that a character could specialise in. */
export const skillOptions = ({ otherSkills }: Character) =>
  byLabel(
    otherSkills.filter(({ name, adds }) => name.trim() && adds).map(({ id, name }) => ({ value: id, label: name })),
  );

export function skillsView(view: View) {
  const { state } = view.figure;
  const rollable = (trait: string) => {
    const rating = ratingToRoll(view.table.settings, state, trait);
    return { ...rating, trait, label: localize(rating?.label ?? ""), roll: view.button("roll", { trait }) };
  };
  const skills = ownTraits(view).map((key) => ({ key, attribute: SKILL_ATTRIBUTES[key], ...rollable(key) }));
  const otherSkills = state.otherSkills.map(({ id, attribute }) => ({ attribute, ...rollable(id) }));
  const standard = lacking(state).map((key) => ({ attribute: STANDARD_ATTRIBUTES[key], ...rollable(key) }));
  const all = byLabel([...skills, ...otherSkills, ...standard]).filter(({ label }) => label);
  const attributes = ATTRIBUTES.map((key) => ({
    key,
    ...rollable(key),
    unskilled: all.filter(
      ({ attribute, skilled, trait }) => attribute === key && !skilled && trait !== "psionicManipulation",
    ),
  }));
  const specialised = specialisationsOf(state).map(({ id }) => rollable(id));
  const trained = byLabel([...all.filter(({ skilled }) => skilled), ...specialised]);
  return {
    attributes,
    skills,
    otherSkills,
    trained,
    specialisations: state.specialisations,
    skillOptions: skillOptions(state),
  };
}

const pickShape = group({ skill: maybe(oneOf(STANDARD_SKILLS, "torg.skills")) });

/** Picking a skill puts it on the sheet at one add, with its usual attribute. */
export const standardSkillForm = ({ actor, figure, editable }: View): Form => ({
  shape: pickShape,
  value: { skill: null },
  labels: "torg.sheet.standard",
  editable,
  options: { skill: byLabel(lacking(figure.state).map((value) => ({ value, label: t(`torg.skills.${value}`) }))) },
  change(edit) {
    const picked = { skill: null };
    edit(picked);
    const key = STANDARD_SKILLS.find((each) => each === picked.skill);
    return (
      key &&
      editActor(actor, (state) => listIn(entriesIn(state).otherSkills).push(newEntry(foundry.utils.randomID(), key)))
    );
  },
});

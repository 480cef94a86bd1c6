// A Physicker's aid, given once for each fight's wounds.
import { figureId, group, list, mention, phrase, refuse, type Action, type Item } from "../../core";
import type { State } from "../figure";
import { action, type Tft, type TftFigure, type TftTable } from "../game";
import { countOutsideDamage } from "../harm/edits";
import { heal, isHealing, woundsOf } from "../harm/healing";
import { areFriends } from "../stats";
import { checkBetweenFights } from "./after-fight";

export const needsAid = (state: State): boolean => isHealing(state) && woundsOf(state) > state.treated;

/** The talent with which a figure heals the most, if it has any. */
export const aidOf = (figure: TftFigure): Item<Tft, "ability"> | undefined =>
  figure
    .items("ability")
    .filter(({ state }) => state.aid > 0)
    .toSorted((a, b) => b.state.aid - a.state.aid)[0];

/** Itself and its friends, where they have wounds that nobody has treated. */
export const patientsOf = (table: TftTable, figure: TftFigure): TftFigure[] =>
  table
    .members(needsAid)
    .filter((each) => each === figure || (areFriends(figure.state, each.state) && !table.isUnseen(each)));

function treat(table: TftTable, figure: TftFigure, ids: readonly string[]): void {
  const who = mention(figure);
  const talent = aidOf(figure) ?? refuse("tft.refusal.noPhysicker", { who });
  countOutsideDamage(table);
  checkBetweenFights(table, figure);
  const patients = ids.length ? [...new Set(ids)].map((id) => table.figure(id)) : patientsOf(table, figure);
  if (!patients.length) refuse("tft.refusal.noPatients", { who });
  for (const patient of patients) {
    if (!isHealing(patient.state)) refuse("tft.refusal.noWounds", { who: mention(patient) });
    if (!needsAid(patient.state)) table.forbid("tft.refusal.treated", { who: mention(patient) });
  }
  table.title = phrase("party.card.text", { text: talent.name });
  table.report({ type: "itemUsed", figure: figure.id, item: talent.name });
  for (const patient of patients) {
    const { state } = patient;
    // The GM may overrule, and have old wounds treated again.
    const wounds = woundsOf(state) - (needsAid(state) ? state.treated : 0);
    heal(table, patient, Math.min(talent.state.aid, wounds));
    Object.assign(state, { treated: woundsOf(state), fallen: false });
  }
}

export const aid = action(
  group({ patients: list(figureId()) }),
  (table, figure, { patients }) => treat(table, figure, patients),
  { targets: (table) => ({ patients: table.members(needsAid) }) },
);

/** Using a Physicker's talent like any other ability gives the same aid. */
export const withAid = <Input extends { ability: string; targets: string[] }>(
  useAbility: Action<Tft, Input>,
): Action<Tft, Input> => ({
  ...useAbility,
  run(table, actor, input) {
    const figure = table.figure(actor);
    const isAid = figure.item("ability", input.ability).state.aid > 0;
    return isAid ? treat(table, figure, input.targets) : useAbility.run(table, actor, input);
  },
});

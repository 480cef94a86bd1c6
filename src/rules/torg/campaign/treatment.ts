// First aid and medicine.
import {
  areTouching,
  checkRange,
  figureId,
  flag,
  group,
  mention,
  number,
  phrase,
  refuse,
  refuseIncomplete,
  signed,
  text,
} from "../../core";
import { ROUND } from "../charts";
import { check, reportCheck } from "../checks/check";
import { levelOf } from "../checks/die";
import { forbidIfBarred } from "../checks/roll";
import { forbidIfUnready, isFighting } from "../combat/readiness";
import { keepCounts } from "../condition/counts";
import { isShaken } from "../condition/night";
import { clearShock } from "../condition/recovery";
import { modifierShape, type Character } from "../figure";
import { action, figureTask, type TorgFigure, type TorgTable } from "../game";
import { metres, sayLevel } from "../lines";
import { isDead, MORTAL_WOUNDS, skillRating } from "../stats";
import { woundDifficulty, type CampaignCharts } from "./charts";

export type Treatment = "firstAid" | "medicine";

const treatmentInput = group({ target: figureId(), modifier: modifierShape });
const resultFields = { patient: text(), margin: number() };

/** Four wounds, for the rest of the round of the blow and through the next. */
const isDying = (state: Character, time: number): boolean =>
  isDead(state) && time <= (state.diedAt ?? -Infinity) + ROUND;
const needsSaving = (state: Character, time: number): boolean => state.bleedingSince !== null || isDying(state, time);

/** By the worst of the patient's harm. */
export function difficultyOf(charts: CampaignCharts, treatment: Treatment, state: Character): number {
  const { firstAid, medicine } = charts;
  if (treatment === "medicine") return woundDifficulty(medicine, state.wounds.value) ?? medicine.wound;
  if (isDead(state)) return firstAid.dying;
  return (
    woundDifficulty(firstAid, state.wounds.value) ?? (state.k || state.o || state.ko ? firstAid.mark : firstAid.shock)
  );
}

/** Whether a treatment could do the character any good. */
export const wouldHelp = (treatment: Treatment, state: Character, time: number): boolean =>
  treatment === "firstAid"
    ? needsSaving(state, time) || isShaken(state)
    : !isDead(state) && state.wounds.value > 0 && state.care === null;

function patientOf(table: TorgTable, healer: TorgFigure, treatment: Treatment, id: string): TorgFigure {
  forbidIfUnready(table, healer);
  forbidIfBarred(table, healer, treatment);
  if (!id) refuseIncomplete("torg.treatment.noPatient");
  const patient = table.figure(id);
  const who = mention(patient);
  if (isDead(patient.state) && !wouldHelp(treatment, patient.state, table.time))
    table.forbid("torg.treatment.tooLate", { who });
  table.say(`torg.treatment.${treatment}`, { healer: mention(healer), who });
  return patient;
}

const checkFor = (table: TorgTable, healer: TorgFigure, treatment: Treatment, patient: TorgFigure) => ({
  who: healer.id,
  ...skillRating(healer.state, treatment),
  difficulty: difficultyOf(table.settings, treatment, patient.state),
  secretOf: patient.id,
});

const options = (treatment: Treatment) => ({
  // The dying count as Defeated, so they aren't in play.
  targets: (table: TorgTable) => ({
    target: table.members((state) => !isDead(state) || (treatment === "firstAid" && isDying(state, table.time))),
  }),
});

export const firstAid = action(
  treatmentInput,
  (table, healer, { target, modifier }) => {
    const patient = patientOf(table, healer, "firstAid", target);
    const who = mention(patient);
    const inFight = isFighting(table);
    if (!isDead(patient.state) && !wouldHelp("firstAid", patient.state, table.time))
      table.forbid("torg.treatment.unshaken", { who });
    else if (inFight && !needsSaving(patient.state, table.time) && !isDead(patient.state))
      table.forbid("torg.treatment.onlyBleeding");
    if (inFight && !areTouching(table, healer, patient)) {
      const tooFar = (distance: number) => phrase("torg.treatment.tooFar", { who, distance: metres(distance) });
      checkRange(table, healer, patient, { range: table.settings.rangeBands.reach, tooFar });
    }
    const onlySaves = inFight && (isDead(patient.state) || patient.state.bleedingSince !== null);
    const then = aided.pending<"margin">({
      who: healer.id,
      patient: patient.id,
      onlySaves,
      revives: isDead(patient.state),
    });
    return [check({ ...checkFor(table, healer, "firstAid", patient), modifier, enough: 0, counts: "success", then })];
  },
  options("firstAid"),
);

/** Says how the roll went, and gives the patient if it succeeded. */
function treated(table: TorgTable, healer: TorgFigure, { patient, margin }: { patient: string; margin: number }) {
  sayLevel(table, levelOf(margin));
  reportCheck(table, healer, margin);
  return margin >= 0 ? table.find(patient) : undefined;
}

const aided = figureTask("aided", { ...resultFields, onlySaves: flag(), revives: flag() }, (table, healer, result) => {
  const patient = treated(table, healer, result);
  if (!patient) return;
  const { state } = patient;
  const who = mention(patient);
  if (isDead(state) && !result.revives) return table.say("torg.treatment.tooLate", { who }, { tone: "bad" });
  if (isDead(state)) {
    state.wounds.value = MORTAL_WOUNDS;
    table.say("torg.treatment.revived", { who }, { tone: "good" });
  } else if (state.bleedingSince !== null) table.say("torg.treatment.stanched", { who }, { tone: "good" });
  state.bleedingSince = null;
  if (!result.onlySaves && isShaken(state)) {
    table.say("torg.treatment.cleared", { who }, { tone: "good" });
    clearShock(table, patient);
  }
  keepCounts(state, table.time);
});

export const medicine = action(
  treatmentInput,
  (table, healer, { target, modifier }) => {
    const patient = patientOf(table, healer, "medicine", target);
    const { state } = patient;
    const who = mention(patient);
    if (woundDifficulty(table.settings.medicine, state.wounds.value) === undefined)
      refuse("torg.treatment.unwounded", { who });
    if (isFighting(table)) table.forbid("torg.treatment.onlyBleeding");
    if (state.bleedingSince !== null) table.forbid("torg.treatment.bleeding", { who });
    if (state.care !== null) table.forbid("torg.treatment.onceADay", { who });
    const rows = table.settings.medicineBonus;
    if (rows.length === 0) refuse("torg.treatment.noChart");
    state.care ??= 0;
    const enough = Math.max(...rows.map(({ points }) => points));
    const then = doctored.pending<"margin">({ who: healer.id, patient: patient.id });
    return [check({ ...checkFor(table, healer, "medicine", patient), modifier, enough, counts: "points", then })];
  },
  options("medicine"),
);

const doctored = figureTask("doctored", resultFields, (table, healer, result) => {
  const patient = treated(table, healer, result);
  if (!patient || patient.state.care === null) return;
  const rows = table.settings.medicineBonus.filter(({ points }) => points <= result.margin);
  const bonus = rows.toSorted((a, b) => a.points - b.points).at(-1)?.bonus ?? 0;
  patient.state.care = Math.max(patient.state.care, bonus);
  table.say("torg.treatment.care", { who: mention(patient), bonus: signed(bonus) }, { tone: "good" });
});

/** The treatment that a check's next task belongs to, if any. */
export const treatmentIn = (task: unknown): Treatment | null =>
  task === "aided" ? "firstAid" : task === "doctored" ? "medicine" : null;

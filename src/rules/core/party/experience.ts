// Experience is a number on the figure, and its ledger says where that came from and went.
import type { Figure } from "../figure";
import { mention, phrase, type Localizable } from "../phrase";
import { setAt, valueAt } from "../plain";
import { refuse } from "../refusal";
import { shapeAt } from "../shapes";
import type { Table } from "../table";
import type { LedgerEntry, PartyGame } from "./shapes";

type Why = Partial<Pick<LedgerEntry, "reason" | "note">>;

export const experienceOf = ({ experience = "" }: { experience?: string }, state: object): number =>
  Number(valueAt(state, experience));

/** So many points, by the name that the rule set has for them. */
export const pointsText = ({ id }: { id: string }, count: Localizable) => phrase(`${id}.experiencePoints`, { count });

export const reasonOf = ({ reason, note }: LedgerEntry): Localizable => (reason ? phrase(reason, { note }) : note);

/** Refuses where a figure lacks the points. A rule that rolls for what they buy calls it first. */
export function checkExperience<G extends PartyGame>({ rules }: Table<G>, figure: Figure<G>, cost: number): void {
  const has = experienceOf(rules, figure.state);
  if (has < cost) refuse("party.refusal.tooFew", { who: mention(figure), cost: pointsText(rules, cost), has });
}

/** Adds to a figure's experience, or with a negative number takes from it, and enters that in its ledger. */
export function gainExperience<G extends PartyGame>(table: Table<G>, figure: Figure<G>, points: number, why: Why) {
  const { rules, time } = table;
  const { experience = "" } = rules;
  const shape = shapeAt(rules.figure, experience);
  const total = experienceOf(rules, figure.state) + points;
  checkExperience(table, figure, -points);
  if (shape?.kind === "number" && total > shape.max) {
    refuse("party.refusal.tooMany", { who: mention(figure), most: pointsText(rules, shape.max) });
  }
  if (!points) return;
  setAt(figure.state, experience, total);
  figure.state.ledger.push({ id: table.newId(), points, reason: "", note: "", ...why, time });
  table.report({ type: "experience", figure: figure.id, points });
}

export const spendExperience = <G extends PartyGame>(table: Table<G>, figure: Figure<G>, cost: number, why: Why) =>
  gainExperience(table, figure, -cost, why);

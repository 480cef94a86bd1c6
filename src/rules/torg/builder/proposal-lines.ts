// What the GM reads before approving a build.
import { equal, firstOf, phrase, signed, timeSpan, type Localizable } from "../../core";
import { secondsOf } from "../charts";
import type { Power, TorgFigure, TorgTable } from "../game";
import { STATS, type Base, type Build, type Details } from "../items";
import { metres, rankName, statName } from "../lines";
import { psychicOf } from "../stats";
import { ledgerOf, type Entry, type PowerStats } from "./ledger";
import { cautionsOf, legalLedger } from "./legality";
import { optionTerms } from "./options";

type Shown = Record<string, Localizable>;

const change = (from: Localizable, to: Localizable) => phrase("torg.approval.change", { from, to });

export const entryText = ({ option, points }: Entry) =>
  phrase(option.switchable ? "torg.writeUp.switchable" : "torg.approval.entry", {
    terms: optionTerms(option),
    points: signed(points),
  });

const shownStats = ({ difficulty, strain, effect, rangeMetres, duration }: PowerStats) => ({
  difficulty,
  strain,
  effect: effect ?? 0,
  range: metres(rangeMetres ?? 0),
  duration: timeSpan(duration === null ? 0 : secondsOf(duration)),
});

/** Difficulty and strain, and whatever else the options moved. */
function movedStats(base: PowerStats, final: PowerStats) {
  const [from, to] = [shownStats(base), shownStats(final)];
  const shown = STATS.filter((stat) => stat === "difficulty" || stat === "strain" || !equal(from[stat], to[stat]));
  return shown.map((stat) => ({ label: statName(stat), value: change(from[stat], to[stat]) }));
}

const NONE = phrase("torg.statText.none");
const yesOrNo = (value: boolean) => phrase(`torg.approval.${value ? "yes" : "no"}`);

const shownBase = ({ duration, ...base }: Base): Record<keyof Base, Localizable> => ({
  difficulty: base.difficulty,
  strain: base.strain,
  strainAddsEffect: yesOrNo(base.strainAddsEffect),
  effect: base.effect ?? phrase("torg.statText.variable"),
  rank: rankName(base.rank),
  duration:
    duration === null ? NONE : phrase("torg.statText.real", { value: duration, real: timeSpan(secondsOf(duration)) }),
  radius: base.radius ?? NONE,
  aura: yesOrNo(base.aura),
  runsOut: yesOrNo(base.runsOut),
});

const shownDetails = (details: Details): Record<keyof Details, Localizable> => ({
  axiom: details.axiom ?? NONE,
  axiomKind: phrase(`torg.axioms.${details.axiomKind}`),
  bonusTo: statName(details.bonusTo),
  resistedBy: phrase(`torg.traits.${details.resistedBy}`),
  resistSkill: details.resistSkill || NONE,
  damage: phrase(`torg.damageKinds.${details.damage}`),
});

/** `labels` is the language key under which each field has its label. */
const changedFields = (labels: string, before: Shown, after: Shown) =>
  Object.entries(after).flatMap(([field, to]) => {
    const from = before[field] ?? NONE;
    return equal(from, to) ? [] : [{ label: firstOf(`${labels}.${field}`), value: change(from, to) }];
  });

/** Refuses a build that isn't legal. */
export function sayProposal(
  table: TorgTable,
  figure: TorgFigure,
  { state }: Power,
  build: Build,
  details: Details,
): void {
  const psychic = psychicOf(figure.state);
  const ledger = legalLedger(build, psychic);
  const plain = ledgerOf({ ...build, options: [] }, psychic);
  const only = figure.id;
  for (const entry of ledger.entries) table.show({ kind: "text", text: entryText(entry), only });
  for (const option of state.build.options) {
    const isKept = build.options.some(({ id, type }) => id === option.id && type === option.type);
    if (!isKept) table.say("torg.approval.dropped", { terms: optionTerms(option) }, { only });
  }
  table.show({ kind: "facts", facts: movedStats(plain.stats, ledger.stats), only });
  const facts = [
    ...changedFields("torg.itemFields.power.build.base", shownBase(state.build.base), shownBase(build.base)),
    ...changedFields("torg.itemFields.power", shownDetails(state), shownDetails(details)),
  ];
  if (facts.length) {
    table.say("torg.approval.base", undefined, { tone: "warn", only });
    table.show({ kind: "facts", facts, only });
  }
  for (const text of cautionsOf(ledger)) table.show({ kind: "text", text, tone: "warn", only });
}

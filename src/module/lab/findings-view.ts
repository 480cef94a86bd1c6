import { OUTCOMES, recordFrom, roundShares, type Outcome } from "../../rules/core";
import { lengthsOf, type Estimate, type Experiment, type Finding, type Matchup } from "../../rules/lab";
import { hasText, numeral, t } from "../i18n/localize";
import { percent } from "../windows";
import { statLabel } from "./choices";

const MOST_COLUMNS = 10;
const TONES: Record<Outcome, string> = { first: "accent", second: "bad", both: "plain", neither: "quiet" };

const tenths = (value: number) => numeral(value, { maximumFractionDigits: 1 });
const asPercent = (share: number) => numeral(share, { style: "percent", maximumFractionDigits: 1 });
const ceiled = (share: number) => Math.ceil(share * 1000) / 1000;

/** Trials can't show that something never or always happens, so at either end a simulation gives its bound. */
function chanceText({ share, low, high, exact }: Estimate): string {
  if (exact) return percent(exact, share);
  if (share < 0.0005) return `<${asPercent(ceiled(high))}`;
  return share >= 0.9995 ? `>${asPercent(1 - ceiled(1 - low))}` : asPercent(share);
}

function errorText({ share, low, high, exact }: Estimate): string {
  if (exact || share < 0.0005 || share >= 0.9995) return "";
  return t("lab.error", { error: tenths(100 * ceiled(Math.max(share - low, high - share))) });
}

/** Rounded one by one, they could make 100.1%. */
function addingUp({ outcomes }: Finding): Finding["outcomes"] {
  const shares = roundShares(
    OUTCOMES.map((each) => outcomes[each].share),
    1000,
  );
  return recordFrom(OUTCOMES, (each) => ({ ...outcomes[each], share: shares[OUTCOMES.indexOf(each)] ?? 0 }));
}

function outcomeLabel({ rules, study, first, second }: Matchup, outcome: Outcome): string {
  const own = `${rules.id}.lab.${study.id}.${outcome}`;
  const names = { first: first.name, second: first.id === second.id ? t("lab.twin") : second.name };
  return t(hasText(own) ? own : `lab.${study.power ? "power" : "duel"}.${outcome}`, names);
}

function lengthsView({ own }: Experiment) {
  const bands = lengthsOf(own.tally, MOST_COLUMNS);
  const tallest = Math.max(...bands.map(({ share }) => share));
  if (bands.length < 2) return null;
  return bands.map(({ from, to, share }) => ({
    rounds: from === to ? numeral(from) : t("lab.band", { from, to }),
    percent:
      share && share < 0.005
        ? `<${asPercent(0.01)}`
        : share
          ? asPercent(Math.min(99, Math.round(share * 100)) / 100)
          : "–",
    height: Math.round((share / tallest) * 100),
  }));
}

/** A line and its band of error on a square of 100, with each value above its own column of the chart. */
function lineView(estimates: readonly (Estimate | undefined)[]) {
  const along = (key: "share" | "low" | "high") =>
    estimates.flatMap((estimate, at) =>
      estimate ? `${(((at + 0.5) / estimates.length) * 100).toFixed(1)},${(100 - estimate[key] * 100).toFixed(1)}` : [],
    );
  return {
    line: along("share").join(" "),
    dots: along("share")
      .map((point) => `M${point}h0`)
      .join(""),
    band: [...along("high"), ...along("low").reverse()].join(" "),
  };
}

function curveView({ matchup, options, curve }: Experiment, labels: { won: string; harmed: string }) {
  if (curve.length < 2) return null;
  const findings = curve.map(({ finding }) => finding);
  const cells = (text: (finding: Finding) => string) =>
    curve.map(({ own, refused }, at) => ({
      own,
      text: findings[at] ? text(findings[at]) : refused ? "–" : "…",
      why: refused && t(refused.key, refused.data),
    }));
  const row = (label: string, tone: string, of: (finding: Finding) => Estimate) => ({
    label,
    tone,
    cells: cells((finding) => chanceText(of({ ...finding, outcomes: addingUp(finding) }))),
    ...lineView(findings.map((finding) => (finding ? of(finding) : undefined))),
  });
  const lines = [
    row(labels.won, "accent", ({ outcomes }) => outcomes.first),
    row(labels.harmed, "bad", ({ harmed }) => harmed),
  ];
  return {
    stat: statLabel(matchup.rules, options.stat),
    values: curve.map(({ value, own }) => ({ own, text: numeral(value) })),
    scale: [1, 0.5, 0].map(asPercent),
    lines,
    rows: [...lines, { label: t("lab.rounds"), cells: cells(({ rounds }) => tenths(rounds.mean)) }],
  };
}

function statusOf(experiment: Experiment, running: boolean): string {
  const { own, curve, options, done } = experiment;
  if (running) return t("lab.status.running");
  const data = { count: own.tally.trials, seed: `${options.seed}` };
  if (!done) return t("lab.status.cancelled", data);
  if (own.finding?.trials) return t("lab.status.simulated", data);
  if (curve.some(({ finding }) => finding?.trials)) return t("lab.status.exactHere", data);
  if (own.finding?.isCut) return t("lab.status.cut");
  return t(data.count ? "lab.status.exactButLengths" : "lab.status.exact", data);
}

/** The context of `lab/findings.hbs`. */
export function findingsView(experiment: Experiment, running: boolean) {
  const { matchup, own } = experiment;
  const { finding } = own;
  const status = own.refused ? "" : statusOf(experiment, running);
  if (!finding) return { status };
  const { harmed, rounds } = finding;
  const outcomes = addingUp(finding);
  const names = { first: matchup.first.name, second: matchup.second.name };
  const labels = { won: outcomeLabel(matchup, "first"), harmed: t("lab.harmed", names) };
  const bar = (label: string, tone: string, estimate: Estimate) => ({
    label,
    tone,
    text: chanceText(estimate),
    error: errorText(estimate),
    width: (estimate.share * 100).toFixed(1),
  });
  const power = matchup.first.items.find(({ id }) => id === matchup.power);
  const roundsError = rounds.error ? t("lab.error", { error: Math.ceil(rounds.error * 100) / 100 }) : "";
  return {
    status,
    title: power ? t("lab.power.title", { ...names, power: power.name }) : t("lab.duel.title", names),
    exact: !finding.trials && !finding.isCut,
    first: names.first,
    headline: [
      bar(labels.won, "accent", outcomes.first),
      bar(labels.harmed, "bad", harmed),
      { label: t("lab.rounds"), text: numeral(rounds.mean), error: roundsError },
    ],
    outcomes: OUTCOMES.filter(
      (each) => each === "first" || finding.outcomes[each].share > 0 || outcomes[each].exact?.n,
    ).map((each) => bar(outcomeLabel(matchup, each), TONES[each], outcomes[each])),
    lengths: lengthsView(experiment),
    curve: curveView(experiment, labels),
  };
}

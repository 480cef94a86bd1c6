import { equal, GM, group, phrase, refuse, signed, text, timeSpan } from "../../core";
import { asking, proceed, step } from "../agenda";
import { metres, secondsOf } from "../charts";
import { action } from "../game";
import { buildShape, STATS, type Build } from "../items";
import { psychicOf } from "../stats";
import { ledgerOf, type Figures } from "./ledger";
import { cautionsOf, legalLedger } from "./legality";
import { optionTerms, statName } from "./options";

const adopt = step<{ power: string; build: Build }>("adopt", (table, figure, { power, build }) => {
  const { state } = figure.item("power", power);
  if (!state.draft) refuse("torg.refusal.settled");
  legalLedger(build, psychicOf(figure.state));
  // A draft that has moved on since it was sent is the player's next proposal.
  if (equal(state.draft, build)) state.draft = null;
  state.build = build;
  table.verdict("torg.approval.approved", undefined, { tone: "good" });
  return [];
});

const decline = step<string>("decline", (table, figure, power) => {
  const pending = figure.findItem("power", power)?.state.draft;
  table.verdict(pending ? "torg.approval.declined" : "torg.approval.settled", undefined, { tone: "warn" });
  return [];
});

const statsOf = ({ difficulty, strain, effect, rangeMetres, duration }: Figures) => ({
  difficulty,
  strain,
  effect: effect ?? 0,
  range: metres(rangeMetres ?? 0),
  duration: timeSpan(duration === null ? 0 : secondsOf(duration)),
});

/** Difficulty and strain, and whatever else the options moved. */
function changesOf(base: Figures, final: Figures) {
  const [from, to] = [statsOf(base), statsOf(final)];
  return STATS.filter((stat) => stat === "difficulty" || stat === "strain" || !equal(from[stat], to[stat])).map(
    (stat) => ({
      label: statName(stat),
      value: phrase("torg.approval.change", { from: from[stat], to: to[stat] }),
    }),
  );
}

/** Puts a build into play: at once for the GM or where no approval is needed, and otherwise at the GM's word. */
export const propose = action(group({ power: text(), build: buildShape }), (table, figure, input) => {
  const power = figure.item("power", input.power);
  const ledger = legalLedger(input.build, psychicOf(figure.state));
  const plain = ledgerOf({ ...input.build, options: [] }, psychicOf(figure.state));
  const only = figure.id;
  table.title = phrase("torg.approval.title", { name: power.name });
  for (const { option, points } of ledger.entries) {
    table.say("torg.approval.entry", { terms: optionTerms(option), points: signed(points) }, { only });
  }
  table.show({ kind: "facts", facts: changesOf(plain.figures, ledger.figures), only });
  if (!equal(input.build.base, power.state.build.base))
    table.say("torg.approval.base", undefined, { tone: "warn", only });
  for (const text of cautionsOf(ledger)) table.show({ kind: "text", text, tone: "warn", only });
  power.state.draft = input.build;
  const steps = [adopt(figure, input)];
  if (table.sender.isGM || !table.settings.approval) return proceed(table, steps);
  const question = {
    who: GM,
    prompt: phrase("torg.approval.ask"),
    answers: [{ label: phrase("torg.approval.approve"), steps }],
    pass: phrase("torg.approval.decline"),
    otherwise: [decline(figure, power.id)],
  };
  return proceed(table, [asking("approve", question)]);
});

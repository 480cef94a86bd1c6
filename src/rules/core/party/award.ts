import { gmAction } from "../actions";
import { mention, phrase } from "../phrase";
import { refuseIncomplete } from "../refusal";
import { figureId, flag, group, list, text, whole } from "../shapes";
import { gainExperience, pointsText } from "./experience";
import type { PartyRules } from "./party-rules";
import { moneyShape, type PartyGame } from "./shapes";

const awardInput = group({
  figures: list(figureId()),
  /** A negative number takes back. */
  points: whole(-1e9, 1e9),
  money: { ...moneyShape, max: 1e9 },
  /** The points and the money are shared out. Otherwise each figure gets all of them. */
  split: flag(),
  note: text(),
});

/** The GM gives experience, or money, to several figures at once. */
export const awardAction = <G extends PartyGame>({ afterAward }: PartyRules<G>) =>
  gmAction<G, NonNullable<typeof awardInput.type>>(
    awardInput,
    (table, { split, note, ...input }) => {
      const figures = [...new Set(input.figures)].map((id) => table.figure(id));
      if (figures.length === 0) refuseIncomplete("party.refusal.nobody");
      const shares = split ? figures.length : 1;
      const points = Math.trunc(input.points / shares);
      const money = Math.floor(Math.round(input.money * 100) / shares) / 100;
      if (!points && !money) refuseIncomplete(input.points ? "party.refusal.tooSmall" : "party.refusal.nothing");

      if (note) table.title = phrase("party.card.awardFor", { note });
      const who = figures.map(mention);
      const count = pointsText(table.rules, Math.abs(points));
      if (points) table.verdict(points > 0 ? "party.card.awarded" : "party.card.takenBack", { who, points: count });
      if (money)
        table.say("party.card.paid", { who, money: phrase(`${table.rules.id}.moneyAmount`, { count: money }) });
      for (const figure of figures) {
        gainExperience(table, figure, points, note ? { note } : { reason: "party.ledger.award" });
        figure.state.money = Math.round((figure.state.money + money) * 100) / 100;
        if (points > 0) afterAward?.(table, figure);
      }
    },
    { targets: (table) => ({ figures: table.all() }) },
  );

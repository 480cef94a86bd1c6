// The awards for a death match and for a bout in the arena.
import {
  figureId,
  gainExperience,
  group,
  list,
  mention,
  oneOf,
  phrase,
  pointsText,
  refuse,
  refuseIncomplete,
  sum,
  type Value,
} from "../../core";
import { gmAction, type TftFigure, type TftTable } from "../game";
import { areFriends, isDead, isDown } from "../stats";
import { attributeTotal } from "./attributes";

const duelInput = group({
  kind: oneOf(["deathMatch", "arena"], "tft.duels"),
  winners: list(figureId()),
  losers: list(figureId()),
});

const totalOf = (side: readonly TftFigure[]) => sum(side.map(({ state }) => attributeTotal(state)));

/** The averages are compared without dividing, so that a gap of just the margin is exact. */
const isOutmatched = (side: readonly TftFigure[], foes: readonly TftFigure[], margin: number) =>
  totalOf(foes) * side.length - totalOf(side) * foes.length > margin * side.length * foes.length;

/** What the living of each side would get. */
export function duelAwards(table: TftTable, input: Value<typeof duelInput>) {
  const { survivor, outmatched, margin, winner, loser } = table.settings.duels;
  const [winners, losers] = [table.findAll([...new Set(input.winners)]), table.findAll([...new Set(input.losers)])];
  const awardOf = (side: TftFigure[], foes: TftFigure[], inArena: number) => ({
    figures: side.filter(({ state }) => !isDead(state)),
    points: input.kind === "arena" ? inArena : isOutmatched(side, foes, margin) ? outmatched : survivor,
  });
  const awards = [awardOf(winners, losers, winner), awardOf(losers, winners, loser)];
  return awards.filter(({ figures, points }) => figures.length && points);
}

/** An encounter's winners are the side that has the most still standing. */
export function likelySides(table: TftTable): { winners: string[]; losers: string[] } {
  const all = table.encounter ? table.members() : [];
  const standing = all.filter(({ state }) => !isDown(state) && !state.defeated);
  const sideOf = (figure: TftFigure, among: readonly TftFigure[]) =>
    among.filter((each) => each === figure || areFriends(figure.state, each.state));
  const [best] = standing.toSorted((a, b) => sideOf(b, standing).length - sideOf(a, standing).length);
  const winners = best ? sideOf(best, all).map(({ id }) => id) : [];
  return { winners, losers: all.map(({ id }) => id).filter((id) => !winners.includes(id)) };
}

export const duelAward = gmAction(
  duelInput,
  (table, input) => {
    const both = input.winners.find((id) => input.losers.includes(id));
    for (const id of [...input.winners, ...input.losers]) table.figure(id);
    if (both) refuse("tft.refusal.bothSides", { who: mention(table.figure(both)) });
    if (!input.winners.length && !input.losers.length) refuseIncomplete("party.refusal.nobody");
    const awards = duelAwards(table, input);
    if (!awards.length) refuse("tft.refusal.noAward");
    table.title = phrase(`tft.duels.${input.kind}`);
    for (const { figures, points } of awards) {
      table.verdict("party.card.awarded", { who: figures.map(mention), points: pointsText(table.rules, points) });
      for (const figure of figures) gainExperience(table, figure, points, { reason: `tft.duels.${input.kind}` });
    }
  },
  { targets: (table) => ({ winners: table.members(), losers: table.members() }) },
);

import { GM, mention, sightOf } from "../../core";
import { SPELLS } from "../charts";
import type { SwFigure, SwTable } from "../game";
import { othersIn, rangeAround } from "../nearby";
import { isShielded } from "./shield";

/** Only the GM knows what a wall is made of, so they are told who is in range and pass on what is heard. */
export function sayThoughts(table: SwTable, psychic: SwFigure): void {
  const area = rangeAround(table, psychic, "detectThoughts");
  const minds = area ? othersIn(table, area, psychic).filter((each) => !isShielded(each, { key: "mindReading" })) : [];
  const behind = minds.filter((each) => sightOf(table, psychic, each) === "blocked");
  const lists = { thoughts: minds.filter((each) => !behind.includes(each)), thoughtsBehind: behind };
  for (const [key, figures] of Object.entries(lists)) {
    const data = { who: figures.map(mention), range: SPELLS.detectThoughts.range };
    if (figures.length) table.say(`sw.card.${key}`, data, { tone: "quiet", only: GM });
  }
}

import type { ItemData } from "../../../rules/core";
import { tft } from "../../../rules/tft";
import { effectText, type AttackCard } from "../../../rules/tft/items";
import type { TftFigure, TftTable } from "../../../rules/tft/game";
import { handOf, type Hand } from "../../../rules/tft/plans/choice";
import { lineOf, offsetOf } from "../../../rules/tft/charts";
import { has } from "../../../rules/tft/stats";
import { localize, t } from "../../i18n/localize";
import { itemData, itemsOf } from "../../world/figures";
import { kindOf } from "../../world/registry";

/** A figure's modes in the order of its sheet. */
export function shownHand(figure: TftFigure): Hand {
  const { attacks, defences } = handOf(figure);
  const place = ({ id }: { id?: string }) => figure.allItems.findIndex((item) => item.id === id);
  const inOrder = <T extends { id?: string }>(cards: readonly T[]) => cards.toSorted((a, b) => place(a) - place(b));
  return { attacks: inOrder(attacks), defences: inOrder(defences) };
}

export interface Line {
  line: string;
  name: string;
}

/** The matrix's rows or columns, named by the compendium's modes and the world's own. */
export function linesOf(table: TftTable, kind: "attack" | "defence"): Line[] {
  const own = game.items.contents.flatMap((item) =>
    kindOf(item)?.rules.id === tft.id ? itemData(item, kindOf(item)?.kind ?? "") : [],
  );
  const carried = game.user.isGM ? game.actors.contents.flatMap((actor) => itemsOf(tft, actor)) : [];
  const modes = [...table.world.catalog, ...own, ...carried].filter((item) => item.kind === kind) as Mode[];
  const names = new Map<string, string>();
  const parents = modes.filter(({ state }) => !state.variantOf).toSorted((a, b) => a.state.cost - b.state.cost);
  for (const mode of [...parents, ...modes]) if (!names.has(lineOf(mode))) names.set(lineOf(mode), mode.name);
  return [...names].map(([line, name]) => ({ line, name }));
}
type Mode = ItemData & { state: { key: string; cost: number; variantOf?: string } };

/** The names at the top and at the bottom of a row or column. None where all are alike. */
function extremes(lines: readonly Line[], offset: (line: string) => number | null) {
  const scored = lines.map(({ line, name }) => ({ name, score: offset(line) ?? -9 }));
  const scores = scored.map(({ score }) => score);
  const at = (score: number) =>
    new Set(scores).size > 1 ? scored.filter((each) => each.score === score).map(({ name }) => name) : [];
  return { high: at(Math.max(...scores)), low: at(Math.min(...scores)) };
}

const hint = (key: string, names: string[]) => (names.length ? t(`tft.planner.${key}`, { names }) : "");

const describe = (card: AttackCard) =>
  [card.area && t("tft.sheet.area"), card.touch && t("tft.sheet.touch"), localize(effectText(card))]
    .filter(Boolean)
    .join(" ");

/** A figure's modes as playing cards, for `{{> tft.face}}`. */
export function facesOf(table: TftTable, figure: TftFigure) {
  const { attacks, defences } = shownHand(figure);
  const { matrix } = table.settings;
  const { state } = figure;
  const rows = linesOf(table, "attack").filter(({ line }) => matrix.some(({ attack }) => attack === line));
  const columns = linesOf(table, "defence");
  const face = ({ id = "", name, cost }: { id?: string; name: string; cost: number }) => ({
    id,
    name,
    cost,
    img: figure.allItems.find((item) => item.id === id)?.img,
    dear: cost > state.pool.value,
  });
  return {
    attacks: attacks.map((card) => {
      const { low } = extremes(columns, (line) => offsetOf(matrix, card.line, line));
      return { ...face(card), text: describe(card), hint: hint("worst", low) };
    }),
    defences: defences.map((card) => {
      const { high, low } = extremes(rows, (line) => offsetOf(matrix, line, card.line));
      const useless = has(state, "barred") ? "barred" : has(state, "paralysed", card.line) && "paralysed";
      return {
        ...face(card),
        text: hint("stops", low),
        hint: hint("worst", high),
        useless: useless && t(`tft.planner.${useless}`),
      };
    }),
  };
}

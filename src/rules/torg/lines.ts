// The phrases and lines that several parts of the game share.
import { phrase, type Phrase } from "../core";
import type { Level } from "./checks/die";
import type { Depth, Side } from "./figure";
import type { TorgTable } from "./game";
import type { Rank } from "./items";

export const metres = (count: number): Phrase =>
  count < 1000 ? phrase("torg.metres", { count }) : phrase("torg.kilometres", { count: count / 1000 });

export const statName = (stat: string): Phrase => phrase(`torg.stats.${stat}`);
export const rankName = (rank: Rank): Phrase => phrase(`torg.ranks.${rank}`);
export const depthName = (depth: Depth): Phrase => phrase(`torg.depths.${depth}`);
export const sideName = (side: Side): Phrase => phrase(`torg.sides.${side}`);
export const levelName = (level: Level): Phrase => phrase(`torg.levels.${level}`);

export function sayLevel(table: TorgTable, level: Level): void {
  table.verdict(`torg.verdicts.${level}`, undefined, { tone: level === "failure" ? "bad" : "good" });
}

// The levels of the Psionics talent, which cost IQ points and no experience.
import { mention, nothing, phrase, refuse, sum } from "../../core";
import { allNamed } from "../../core/references";
import { action, type TftFigure, type TftTable } from "../game";
import { hexes } from "../lines";
import { checkBetweenFights } from "./after-fight";
import { improve } from "./attributes";

const HIGHEST_LEVEL = 4;

const levelsOf = ({ settings }: TftTable, { state }: TftFigure) => settings.talentLevels.slice(0, state.talent);

export const nextLevelOf = ({ settings }: TftTable, { state }: TftFigure) =>
  state.talent < HIGHEST_LEVEL ? settings.talentLevels[state.talent] : undefined;

/** What its talents and spells take up, the Psionics talent included. */
export const iqPointsUsed = (table: TftTable, figure: TftFigure): number =>
  sum(
    [...levelsOf(table, figure), ...figure.items("ability").map(({ state }) => state)].map(({ iqPoints }) => iqPoints),
  );

/** Those of a level's modes that the figure lacks, by name. */
export function modesToLearn(figure: TftFigure, { modes }: { modes: string }): string[] {
  const known = [...figure.items("attack"), ...figure.items("defence")];
  return modes
    .split(",")
    .map((name) => name.trim())
    .filter((name) => name && allNamed(known, name).length === 0);
}

export const learnPsionics = action(
  nothing,
  (table, figure) => {
    const { state } = figure;
    const data = { who: mention(figure), level: state.talent + 1 };
    const level = nextLevelOf(table, figure) ?? refuse("tft.refusal.noLevel", data);
    const free = Math.max(0, state.iq - iqPointsUsed(table, figure));
    checkBetweenFights(table, figure);
    if (state.iq < level.iq) table.forbid("tft.refusal.needsIq", { ...data, needed: level.iq, iq: state.iq });
    if (free < level.iqPoints) table.forbid("tft.refusal.needsIqPoints", { ...data, needed: level.iqPoints, free });
    const catalog = [...table.catalog("attack"), ...table.catalog("defence")];
    const found = modesToLearn(figure, level).map(
      (name) => allNamed(catalog, name)[0] ?? refuse("tft.refusal.noSuchMode", { name }),
    );
    // One that it has renamed is still known.
    const keys = figure.allItems.map((item) => item.state.key).filter(Boolean);
    const modes = [...new Set(found)].filter((mode) => !keys.includes(mode.state.key));

    const own = { only: figure.id };
    table.verdict("tft.advance.learns", data, { tone: "good" });
    if (level.transfer !== "none")
      table.say("tft.advance.transfer", { mode: phrase(`tft.transferModes.${level.transfer}`) });
    const psi = state.psi || level.psi;
    if (psi !== state.psi) table.say("tft.advance.firstPsi", { psi, range: hexes(psi) }, own);
    improve(table, figure, () => Object.assign(state, { talent: data.level, psi }));
    for (const mode of modes) figure.addItem({ ...mode, id: table.newId() });
    if (modes.length) table.say("tft.advance.modes", { modes: modes.map(({ name }) => name) }, own);
    if (!state.psi) table.say("tft.advance.noRange", data, { ...own, tone: "warn" });
  },
  { unnoticed: true },
);

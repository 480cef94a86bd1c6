import { group, list, phrase, restoreUses, text } from "../core";
import { gmAction } from "./game";
import { countOutsideDamage } from "./harm/edits";
import { recover } from "./harm/recovery";
import { awaited, hasSlotCard } from "./slot/awaited";
import { askForFizzles } from "./slot/stages";

export const catchUp = gmAction(group({ figures: list(text()) }), (table, { figures }) => {
  const fizzlingBefore = awaited.fizzle(table).length;
  countOutsideDamage(table);
  for (const figure of table.findAll(figures)) {
    // One who has left the encounter is no longer watched.
    if (figure.state.countedSt !== figure.state.st.value) figure.state.countedSt = null;
    recover(table, figure);
    restoreUses(table, figure);
  }
  if (awaited.fizzle(table).length <= (hasSlotCard(table) ? fizzlingBefore : 0)) return;
  table.title = phrase("tft.stages.fizzle");
  return askForFizzles(table);
});

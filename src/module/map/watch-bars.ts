import { isFolded } from "../windows/folding";
import { onChange } from "../world/changed";
import { allRules } from "../world/registry";
import { barFigure } from "./bar-figure";

let isDue = false;
let isLoaded = false;

async function update(): Promise<void> {
  isDue = false;
  const [actor, folded] = [barFigure(), allRules().filter(isFolded)];
  // Nothing is loaded until there is something to show.
  if (!isLoaded && !actor && folded.length === 0) return;
  const { showBars } = await import("./bars");
  isLoaded = true;
  await showBars();
}

/** Selecting a token first releases the last one, and one look serves both. */
function updateSoon(): void {
  if (!isDue) setTimeout(() => void update().catch(console.warn));
  isDue = true;
}

/** Keeps the token bar and the encounter strips on the screen for as long as they are wanted. */
export function watchBars(): void {
  onChange(updateSoon);
  Hooks.on("controlToken", updateSoon);
  updateSoon();
}

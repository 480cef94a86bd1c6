// The frames of the token bar and the encounter strips, which lie above Foundry's hotbar.
import { getOrCreate } from "../../rules/core";
import { findOnPage, insertAboveHotbar } from "../platform/page";
import { isFolded } from "../windows/folding";
import { withPanel } from "../windows/frame";
import type { Frame, Panel } from "../windows/panel";
import { loadScreens } from "../windows/templates";
import { allRules, rulesFor } from "../world/registry";
import { barFigure } from "./bar-figure";
import { focusBar } from "./bar-focus";
import { StripPanel } from "./strip";
import { TokenBarPanel } from "./token-bar";

type MakePanel = (frame: Frame) => Panel;

const Framed = withPanel(foundry.applications.api.ApplicationV2, ({ panel }: { panel: MakePanel }, frame) =>
  panel(frame),
);

class BarFrame extends Framed {
  constructor(
    id: string,
    readonly panel: MakePanel,
  ) {
    super({ id: `psionics-${id}`, classes: ["psionics", "psi-docked"], window: { frame: false, positioned: false } });
  }

  /** A strip is the lower, so that it stays still while the token bar comes and goes. */
  protected override _insertElement(element: HTMLElement): void {
    const below = element.querySelector(".psi-token-bar") && findOnPage(".psi-docked");
    if (below) below.before(element);
    else insertAboveHotbar(element);
  }
}

const frames = new Map<string, BarFrame>();

/** By id, what should be on the screen. Each figure has a bar of its own, so that no click meant for one reaches another. */
async function wantedPanels(): Promise<Map<string, MakePanel>> {
  const wanted = new Map<string, MakePanel>();
  for (const rules of allRules().filter(isFolded)) {
    const { bar } = await loadScreens(rules);
    if (bar) wanted.set(`strip-${rules.id}`, (frame) => new StripPanel(frame, rules, bar));
  }
  const actor = barFigure();
  const rules = actor && rulesFor(actor);
  const bar = rules && (await loadScreens(rules)).bar;
  if (bar)
    wanted.set(`bar-${actor.uuid.replaceAll(".", "-")}`, (frame) => new TokenBarPanel(frame, rules, bar, actor.uuid));
  return wanted;
}

async function update(): Promise<void> {
  const wanted = await wantedPanels();
  const hadFocus = findOnPage(".psi-docked :focus-visible");
  for (const [id, frame] of frames) {
    if (wanted.has(id)) continue;
    frames.delete(id);
    await frame.close({ animate: false });
  }
  for (const [id, panel] of wanted) {
    const frame = getOrCreate(frames, id, () => new BarFrame(id, panel));
    if (!frame.rendered) await frame.render({ force: true });
  }
  if (hadFocus && !hadFocus.isConnected) focusBar();
}

let latest: Promise<void> = Promise.resolve();

/** One pass at a time, since each waits for Foundry to draw. */
export const showBars = (): Promise<void> => (latest = latest.then(update, update));

import source from "../../../templates/shared/card.hbs";
import offer from "../../../templates/shared/offer.hbs";
import { bundled } from "../windows/template-helpers";
import { cardOf } from "../world/card";
import { onChange } from "../world/changed";
import { isOurs } from "../world/command";
import { handleClicks } from "./buttons";
import { cardView } from "./card-view";
import { foldedLines } from "./folded-lines";
import { keepAtBottom } from "./scroll";

const markup = bundled(source);

/** The cards on screen whose buttons may change with no update to their message, and what each last showed. */
const live = new Map<HTMLElement, string>();

/** The drawings of a card that is still being played: in the log, its pop-out and a pop-up. */
export const drawnCopies = (id: string): HTMLElement[] =>
  [...live.keys()].filter(({ dataset, isConnected }) => isConnected && dataset.card === id);

function draw(element: HTMLElement): void {
  const message = game.messages.get(element.dataset.card ?? "");
  const card = cardOf(message);
  const view = message && card && cardView(card, message);
  const html = view ? markup({ ...view, parts: foldedLines(view.lines, view.offers.length > 0) }) : "";
  if (html !== live.get(element)) {
    keepAtBottom(element);
    element.innerHTML = html;
  }
  if (card && view?.rules) Object.assign(element.dataset, { rules: view.rules, status: card.status });
  if (card && ["sent", "writing", "waiting"].includes(card.status)) live.set(element, html);
  else live.delete(element);
}

function render(message: ChatMessage, row: HTMLElement): void {
  if (!isOurs(message)) return;
  // Foundry may draw again a row whose card has turned out to have nothing to show.
  if (!message.visible) {
    row.style.display = "none";
    return;
  }
  const element = document.createElement("article");
  element.className = "psionics psi-card";
  element.dataset.card = message.id ?? "";
  handleClicks(element);
  draw(element);
  // Foundry drops the summary from a message that it masks.
  const summary = row.querySelector(".psionics-summary");
  if (summary) summary.replaceWith(element);
  else row.append(element);
}

/** How long Foundry may take to attach a row that it has rendered. */
const GRACE = 5000;
const detached = new WeakMap<HTMLElement, number>();
let redrawing = false;

function redraw(): void {
  redrawing = false;
  for (const element of live.keys()) {
    if (element.isConnected) {
      detached.set(element, 0);
      draw(element);
      continue;
    }
    const since = detached.get(element) ?? Date.now();
    detached.set(element, since);
    if (Date.now() - since > GRACE) live.delete(element);
    else draw(element);
  }
}

export function drawCards(): void {
  Handlebars.registerPartial("psionics.offer", offer.trim());
  Hooks.on("renderChatMessageHTML", render);
  onChange(() => {
    if (!redrawing) queueMicrotask(redraw);
    redrawing = true;
  });
}

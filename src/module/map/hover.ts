// Lights a figure's token while the pointer or the keyboard's focus is on its name.
import { closestTo, targetOf } from "../platform/dom";
import { onHook } from "../platform/hooks";
import { hoverable } from "../platform/hover";
import { seenTokens } from "./seen-tokens";

let named = "";
let lit: Token[] = [];

/** A tick box or a list of targets has the figure as its value. */
function figureAt(event: Event): string {
  if (!closestTo(event, ".psionics")) return "";
  const field = closestTo(event, "label")?.querySelector("input") ?? targetOf(event)?.closest("select");
  const marked = targetOf(event)?.closest<HTMLElement | SVGElement>("[data-figure]");
  return field?.value ?? marked?.dataset.figure ?? "";
}

function light(figure: string, event: Event): void {
  if (figure === named) return;
  named = figure;
  // One that has been deleted since, or left behind on another scene, can't be drawn again.
  const drawn = canvas.ready ? lit.filter((token) => canvas.tokens?.get(token.id) === token) : [];
  for (const token of drawn) hoverable(token)._onHoverOut(event);
  lit = seenTokens(figure).filter(({ controlled }) => !controlled);
  for (const [at, token] of lit.entries()) hoverable(token)._onHoverIn(event, { hoverOutOthers: at === 0 });
}

function watch(view: Pick<Window, "addEventListener">): void {
  for (const type of ["pointerover", "focusin", "change"])
    view.addEventListener(type, (event) => light(figureAt(event), event), true);
  view.addEventListener("focusout", (event) => figureAt(event) === named && light("", event), true);
  view.addEventListener("pointerout", (event) => !event.relatedTarget && light("", event), true);
}

export function watchNames(): void {
  watch(globalThis);
  onHook("openDetachedWindow", (_: string, view: Window) => watch(view));
}

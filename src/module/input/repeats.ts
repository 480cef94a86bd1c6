import { targetOf } from "../platform/dom";
import { startWork } from "../platform/work";
import { isStillWorking } from "./busy";
import { controlAt, isOurs, isStepper, keyOf } from "./controls";

/** Two presses within this many milliseconds, and two clicks within this many pixels, are one double press. */
const DOUBLE_MS = 400;
const DOUBLE_PX = 12;

interface Press {
  at: number;
  control: HTMLElement | null;
  ours: boolean;
}

interface Spot {
  screenX: number;
  screenY: number;
}

let pointer: Spot | undefined;
let lastClick: (Press & { spot: Spot }) | undefined;
let lastOpened: { at: number; spot: Spot; element: Element } | undefined;
let lastKey: Press | undefined;
let droppedSpace = false;

function pressOf(event: Event, target: Element): Press {
  // Each browser window counts time from its own start.
  const origin = target.ownerDocument.defaultView?.performance.timeOrigin ?? 0;
  return { at: origin + event.timeStamp, control: controlAt(target), ours: isOurs(target) };
}

const isQuick = (first: { at: number }, second: Press) => second.at - first.at < DOUBLE_MS;

const isNear = ({ screenX, screenY }: Spot, click: MouseEvent) =>
  click.detail > 0 && Math.hypot(click.screenX - screenX, click.screenY - screenY) < DOUBLE_PX;

/** One of the two may be Foundry's: a window opens or closes under the pointer. */
const countsOnce = (first: Press, second: Press) =>
  (first.ours || second.ours) && !(isStepper(first.control) && isStepper(second.control));

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isSecondClick(event: MouseEvent, press: Press): boolean {
  if (!lastClick || !press.control || !countsOnce(lastClick, press)) return false;
  // The browser knows the user's own double-click speed, but misses two taps or a hand that slips.
  if (event.detail === 2) return true;
  return isQuick(lastClick, press) && (isNear(lastClick.spot, event) || press.control === lastClick.control);
}

export function notePointer(event: MouseEvent): void {
  pointer = event;
}

/** A window has opened, perhaps under a finger that was already coming down. */
export function noteOpened(element: Element): void {
  lastOpened = pointer && { at: performance.timeOrigin + performance.now(), spot: pointer, element };
}

const wasMeantForAnother = (event: MouseEvent, press: Press) =>
  lastOpened?.element.contains(press.control) && isQuick(lastOpened, press) && isNear(lastOpened.spot, event);

/** Drops the second click of a double click, wherever it lands, and a click on a control that is still working. */
export function dropRepeatedClick(event: MouseEvent): void {
  const target = targetOf(event);
  // A label passes its click on to its field, and a button passes its own on to a file chooser.
  if (!target || target.matches("input[type=file]") || (target.closest("label") && !controlAt(target))) return;
  const press = pressOf(event, target);
  const { control } = press;
  const waits = control && press.ours && !isStepper(control) && !control.matches("input, summary");
  if (isSecondClick(event, press) || wasMeantForAnother(event, press)) return drop(event);
  if (waits && isStillWorking(control)) return drop(event);
  lastClick = { ...press, spot: event };
  if (event.detail > 0) lastKey = undefined;
  if (waits) startWork(keyOf(control));
}

/** Drops a held or doubled Enter or Space, even if the first has moved the focus to a dialog's button. */
export function dropRepeatedKey(event: KeyboardEvent): void {
  const target = targetOf(event);
  const entersField = event.key === "Enter" && target?.matches("input");
  const presses = (event.key === "Enter" || event.key === " ") && target && controlAt(target) === target;
  if (!target || !(entersField || presses)) {
    if (!event.repeat && event.key !== "Enter" && event.key !== " ") forgetKey();
    return;
  }
  const press = pressOf(event, target);
  const repeated = lastKey && (event.repeat || isQuick(lastKey, press)) && countsOnce(lastKey, press);
  if (!event.repeat) droppedSpace = Boolean(repeated) && event.key === " ";
  if (repeated) drop(event);
  else lastKey = press;
}

/** Some browsers click a button when Space comes up, whatever became of its going down. */
export function dropRepeatedSpace(event: KeyboardEvent): void {
  if (event.key === " " && droppedSpace) event.preventDefault();
  droppedSpace = false;
}

/** After typing, Enter counts as a new press. */
export function forgetKey(): void {
  lastKey = undefined;
}

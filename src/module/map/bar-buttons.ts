import { shortened } from "../i18n/localize";
import type { BarButton, BarButtons } from "../windows/screens";

/** As much of a name as a slim bar has room for. */
const LONGEST = 24;

export const fitted = (name: string): string => shortened(name, LONGEST);

/** A label that had to be cut is whole in the tooltip, and for a screen reader. */
function buttonView(button: BarButton) {
  const { label = "", hint, why } = button;
  if (fitted(label) === label) return button;
  const name = shortened(label);
  const named = (text?: string) => [name, text].filter(Boolean).join(": ");
  return { ...button, label: fitted(label), name, hint: named(hint), why: why && named(why) };
}

/** Gives the way to ready lists of buttons for `{{> psionics.actionButton}}`. A button is kept only in its first list. */
export function buttonLists(): (buttons: BarButtons) => BarButton[] {
  const seen = new Set<string>();
  const isNew = ({ action, actor, input }: BarButton) => {
    const key = [action, actor, input].join();
    return !seen.has(key) && Boolean(seen.add(key));
  };
  return (buttons) => buttons.flatMap((button) => (button && isNew(button) ? buttonView(button) : []));
}

/** Not by `instanceof`: a detached window has DOM classes of its own. */
export const isElement = (target: EventTarget | null): target is Element => target !== null && "closest" in target;

export const targetOf = ({ target }: Event): Element | null => (isElement(target) ? target : null);

/** The nearest element that matches, from an event's target outwards. */
export const closestTo = (event: Event, selector: string): HTMLElement | null =>
  targetOf(event)?.closest<HTMLElement>(selector) ?? null;

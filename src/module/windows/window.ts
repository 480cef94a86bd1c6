import { getOrCreate } from "../../rules/core";
import { targetOf } from "../platform/dom";
import { findOnPage } from "../platform/page";
import { withPanel } from "./frame";
import type { Frame, Panel } from "./panel";

export interface WindowOptions {
  /** Only one window has each id. Opening it again brings it forward. */
  id: string;
  title: string;
  icon?: string;
  position?: { left?: number; top?: number; width?: number };
  /** Of the windows that share one, only the last stays open. */
  series?: string | undefined;
  panel(frame: Frame): Panel;
  onClose?(): void;
}

const Framed = withPanel(foundry.applications.api.ApplicationV2, ({ own }: { own: WindowOptions }, frame) =>
  own.panel(frame),
);

type Base = InstanceType<typeof Framed>;

class PsionicsWindow extends Framed {
  /** Set as soon as it starts to close, which takes Foundry a moment. */
  closing: Promise<this> | undefined;
  /** One for each caller that opened it. */
  readonly closers: WindowOptions["onClose"][] = [];

  /** The control that the keyboard opened it from, which gets the focus back. */
  private readonly opener = findOnPage(".psi-docked :focus-visible");

  constructor(readonly own: WindowOptions) {
    const window = { icon: `fa-solid ${own.icon ?? "fa-brain"}`, resizable: true };
    super({
      id: `psionics-${own.id}`,
      // Foundry leaves the keys to the buttons of a form. It has no handler: each field stores itself.
      tag: "form",
      classes: ["psionics", "psi-window"],
      window,
      position: { width: 420, ...own.position },
    });
  }

  /** Text, where Foundry would take an option for a language key. */
  override get title(): string {
    return this.own.title;
  }

  protected override _replaceHTML(...given: Parameters<Base["_replaceHTML"]>): void {
    super._replaceHTML(...given);
    this.element.addEventListener("keydown", this.closeOnEscape);
  }

  /** Foundry's own Escape doesn't reach into a form. A text area is spared, since it may hold much. */
  private readonly closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || targetOf(event)?.matches("textarea")) return;
    event.preventDefault();
    event.stopPropagation();
    void this.close();
  };

  override close(...given: Parameters<Base["close"]>): Promise<this> {
    return (this.closing ??= super.close(...given).finally(() => this.forget()));
  }

  private forget(): void {
    this.closing = undefined;
    if (open.get(this.own.id) === this) open.delete(this.own.id);
    for (const closer of this.closers.splice(0)) closer?.();
    if (!findOnPage(":focus")) this.opener?.focus();
  }
}

const open = new Map<string, PsionicsWindow>();

/** Opens a window that belongs to no document. */
export async function openWindow(options: WindowOptions): Promise<void> {
  const { id, series } = options;
  for (const other of open.values())
    if (series && other.own.series === series && other.own.id !== id) void other.close();
  // One that is closing has had its answer, so a new one takes its id once it has gone.
  const closing = open.get(options.id)?.closing;
  if (closing) await closing;
  const window = getOrCreate(open, options.id, () => new PsionicsWindow(options));
  window.closers.push(options.onClose);
  try {
    // A width given here wins over the panel's own.
    await window.render({ force: true, ...(!window.rendered && { position: options.position }) });
  } catch (error) {
    // The next opening starts afresh.
    if (!window.rendered && open.get(options.id) === window) open.delete(options.id);
    throw error;
  }
}

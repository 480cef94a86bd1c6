import { watchWindow } from "../input";
import { noteOpened } from "../input/repeats";
import { endWork } from "../platform/work";
import { onChange } from "../world/changed";
import type { Frame, Panel } from "./panel";

type Application = foundry.applications.api.ApplicationV2;
type RenderOptions = { position?: object; force?: boolean };

const shown = new Set<Application>();

/** Finds an element in one of our windows, which may have been detached from the page's own document. */
export function elementInWindows<Found extends HTMLElement>(id: string): Found | undefined {
  return [...shown].flatMap(({ element }) => element?.querySelector<Found>(`#${CSS.escape(id)}`) ?? [])[0];
}

/**
 * Makes one of Foundry's application classes the frame for a panel, redrawn whenever the world changes.
 * The result is typed as its base: the typings' application generics overflow the compiler in a mixin.
 */
export function withPanel<Base, Instance>(
  base: Base,
  makePanel: (application: Instance, frame: Frame) => Panel | Promise<Panel>,
): Base {
  class Framed extends (base as typeof foundry.applications.api.ApplicationV2) {
    #loading: Promise<Panel> | undefined;
    #panel: Panel | undefined;
    #stop: (() => void) | undefined;
    #due = false;

    #redraw(): void {
      // One drawing serves a burst of updates.
      if (this.#due) return;
      this.#due = true;
      setTimeout(() => {
        this.#due = false;
        if (this.#stop) void this.render();
      });
    }

    async #load(): Promise<Panel> {
      const frame: Frame = { id: this.id, redraw: () => this.#redraw(), close: () => this.close() };
      try {
        return (this.#panel = await (this.#loading ??= Promise.resolve(makePanel(this as this & Instance, frame))));
      } catch (error) {
        // The next opening tries again.
        this.#loading = undefined;
        throw error;
      }
    }

    override async render(given: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
      const options = typeof given === "boolean" ? { ...more, force: given } : { ...given };
      // A panel knows its size only once it is loaded.
      if (options.force && !this.rendered) options.position = { ...(await this.#load()).size(), ...options.position };
      await super.render(options);
      if (options.force) endWork();
      return this;
    }

    protected override async _renderHTML(): Promise<string> {
      this.#stop ??= onChange(() => this.#redraw());
      return (await this.#load()).html();
    }

    protected override _replaceHTML(html: string, content: HTMLElement): void {
      if (!shown.has(this)) noteOpened(content);
      shown.add(this);
      // A module may move a window to another document with no hook.
      watchWindow(content.ownerDocument.defaultView ?? globalThis);
      this.#panel?.show(content, html);
    }

    override close(...given: Parameters<Application["close"]>): Promise<this> {
      // Leaving a field stores what was being typed in it.
      if (this.rendered) this.element.querySelector<HTMLElement>(":focus")?.blur();
      return super.close(...given);
    }

    protected override _onClose(...given: Parameters<Application["_onClose"]>): void {
      super._onClose(...given);
      shown.delete(this);
      this.#stop?.();
      this.#stop = undefined;
    }
  }
  return Framed as Base;
}

import { ApplicationV2 } from "../application.js";
import { DrawnMixin } from "../drawn-application.js";

export class AbstractSidebarTab extends DrawnMixin(ApplicationV2) {
  static tabName;
  static DEFAULT_OPTIONS = {
    id: "{id}",
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout = null;

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    options.uniqueId = this.tabName;
    options.classes.push(`${this.tabName}-sidebar`);
    return options;
  }

  get tabName() {
    return this.constructor.tabName;
  }

  get active() {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }

  get isPopout() {
    return this.hasFrame;
  }

  get popout() {
    return this.#popout;
  }

  renderPopout() {
    if (!this.#popout?.rendered) {
      this.#popout = new this.constructor({
        id: `${this.tabName}-popout`,
        classes: ["sidebar-popout"],
        position: { width: 320, height: 600, left: 60, top: 60 },
        window: { frame: true, positioned: true, title: this.tabName.capitalize() },
      });
    }
    return this.#popout.render({ force: true });
  }

  render(...options) {
    if (this.#popout?.rendered) void this.#popout.render();
    return super.render(...options);
  }

  activate() {
    ui.sidebar.changeTab(this.tabName, "primary");
  }

  _insertElement(element, options) {
    if (!this.isPopout) Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    element.classList.toggle("active", this.isPopout || this.active);
    super._insertElement(element, options);
  }
}

/**
 * Redraws after each request that creates, updates or deletes these kinds of document, however many it holds.
 * With `keys`, an update must change one of them.
 */
export function redrawOn(app, documentNames, { otherHooks = [], keys } = {}) {
  if (app.isPopout) return;
  let due = false;
  const redraw = () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      void app.render();
    });
  };
  for (const hook of otherHooks) Hooks.on(hook, redraw);
  for (const name of documentNames) {
    for (const change of ["create", "delete"]) Hooks.on(`${change}${name}`, redraw);
    Hooks.on(`update${name}`, (_document, changed) => void ((keys?.some((key) => key in changed) ?? true) && redraw()));
  }
}

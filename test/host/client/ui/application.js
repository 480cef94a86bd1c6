import { v14 } from "../core/boot.js";
import { BASE_OPTIONS, mergeOptions } from "./application-options.js";
import { openDetachedWindow } from "./detached-window.js";
import { classList, h, queue, translate } from "./dom.js";
import { FormDataExtended } from "./form-data.js";
import { buildFrame, fitOnScreen, headerControl } from "./window-frame.js";

export const instances = new Map();

const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });
/** Shorter than Foundry's animation, so that tests stay quick. */
const CLOSING_MS = 60;
let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  static BASE_APPLICATION = ApplicationV2;
  static DEFAULT_OPTIONS = BASE_OPTIONS;
  static RENDER_STATES = STATES;
  static TABS = {};

  static *inheritanceChain() {
    for (let cls = this; ; cls = Object.getPrototypeOf(cls)) {
      yield cls;
      if (cls === this.BASE_APPLICATION) return;
    }
  }

  #element = null;
  #frame = {};
  #state = STATES.NONE;
  /** The browser window that holds it while it is detached. */
  #view = null;
  #inTurn = queue();
  tabGroups = Object.fromEntries(Object.entries(this.constructor.TABS).map(([id, tabs]) => [id, tabs.initial ?? null]));

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { scale: 1, ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const chain = [...this.constructor.inheritanceChain()].reverse();
    const defaults = chain.filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS")).map((cls) => cls.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce(mergeOptions, {});
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set(classList([merged.window.frame && "application", merged.classes]))];
    return merged;
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get element() {
    return this.#element;
  }
  get window() {
    return this.#frame;
  }
  get classList() {
    return this.#element?.classList;
  }
  get form() {
    return [this.#element, this.#frame.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get minimized() {
    return Boolean(this.#element?.classList.contains("minimized"));
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get title() {
    return translate(this.options.window.title);
  }

  render(options = {}, more = {}) {
    const wanted = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#inTurn(async () => {
      if (!this.rendered && !wanted.force) return this;
      wanted.isFirstRender = !this.rendered;
      try {
        if (this._canRender(wanted) === false) return this;
      } catch (refusal) {
        ui.notifications.warn(refusal.message);
        return this;
      }
      try {
        await this.#draw(wanted);
      } catch (cause) {
        if (!this.rendered) this.#state = STATES.ERROR;
        throw new Error(`Failed to render ${this.constructor.name}: ${cause.message}`, { cause });
      }
      return this;
    });
  }

  async #draw(options) {
    const first = options.isFirstRender;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    if (first) {
      this.#state = STATES.RENDERING;
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    const result = await this._renderHTML(context, options);
    this._replaceHTML(result, this.hasFrame ? this.#frame.content : this.#element, options);
    if (this.hasFrame) this._updateFrame(options);
    if (first) {
      instances.set(this.id, this);
      this._insertElement(this.#element, options);
    }
    if (v14 && options.window?.detached) await this.#detach();
    this.#state = STATES.RENDERED;
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    this.dispatchEvent(new Event("render"));
    this.setPosition(options.position);
    for (const [group, tab] of Object.entries(this.#wantedTabs(options))) this.changeTab(tab, group);
    if (options.force) {
      this.maximize();
      this.bringToFront();
    }
    if (first) this.#element.querySelector("[autofocus]")?.focus();
    await this._postRender(context, options);
  }

  async #detach() {
    if (this.#view || !this.hasFrame) return;
    this.#view = await openDetachedWindow(this.id, this.#element.getBoundingClientRect());
    this.#view.addEventListener("pagehide", () => this.#view && this.close({ animate: false }));
    this.#view.document.body.append(this.#element);
    this.#frame.windowId = this.id;
  }

  #wantedTabs({ tab = {} }) {
    return typeof tab === "string" ? { [Object.keys(this.constructor.TABS)[0]]: tab } : tab;
  }

  #callHooks(prefix, ...args) {
    for (const cls of this.constructor.inheritanceChain()) Hooks.callAll(`${prefix}${cls.name}`, this, ...args);
  }

  _canRender() {}

  _configureRenderOptions(options) {
    if (!options.isFirstRender) return;
    if (this.hasFrame) options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepare = (tab) => {
      const active = this.tabGroups[group] === tab.id;
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return { ...tab, group, active, label, cssClass: classList([tab.cssClass, active && "active"]).join(" ") };
    };
    return Object.fromEntries(tabs.map((tab) => [tab.id, prepare(tab)]));
  }

  changeTab(tab, group) {
    const links = [...this.#element.querySelectorAll(`.tabs [data-group="${group}"][data-tab]`)];
    if (!links.some((link) => link.dataset.tab === tab)) throw new Error(`No tab "${tab}" in group "${group}"`);
    for (const element of [...links, ...this.#element.querySelectorAll(`.tab[data-group="${group}"]`)]) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  async _renderFrame() {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes });
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return element;
  }

  _updateFrame({ window: wanted = {} }) {
    const { title, icon, controls, controlsDropdown } = this.#frame;
    if ("title" in wanted) title.textContent = wanted.title;
    if ("icon" in wanted) Object.assign(icon, { className: `window-icon ${wanted.icon}`, hidden: !wanted.icon });
    const all = this._getHeaderControls();
    this.#callHooks("getHeaderControls", all);
    const shown = all.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
    controlsDropdown.replaceChildren(...shown.map(headerControl));
    controls.hidden = !shown.length;
  }

  _getHeaderControls() {
    const onClick = () => this.detachWindow();
    const detach = { label: "Detach Window", icon: "up-right-from-square", visible: !this.#view, onClick };
    return [...this.options.window.controls, ...(v14 ? [detach] : [])];
  }

  async _renderHTML() {
    throw new Error("an application must implement _renderHTML and _replaceHTML, or use a mixin that does");
  }

  _replaceHTML() {
    throw new Error("an application must implement _renderHTML and _replaceHTML, or use a mixin that does");
  }

  _insertElement(element) {
    const existing = document.getElementById(this.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element) {
    element.remove();
  }

  close(options = {}) {
    return this.#inTurn(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      if (this.hasFrame && options.animate !== false) await new Promise((resolve) => setTimeout(resolve, CLOSING_MS));
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
      return this;
    });
  }

  _tearDown() {
    this._removeElement(this.#element);
    this.#element = null;
    this.#frame = {};
    const view = this.#view;
    this.#view = null;
    view?.close();
    if (instances.get(this.id) === this) instances.delete(this.id);
  }

  setPosition(position = {}) {
    if (!this.options.window.positioned) return undefined;
    const wanted = { ...this.position, ...position };
    this._prePosition(wanted);
    Object.assign(this.position, fitOnScreen(this.#element, wanted));
    Object.assign(this.#element.style, { left: `${this.position.left}px`, top: `${this.position.top}px` });
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront() {
    if (!this.hasFrame || !this.#element) return;
    this.#element.style.zIndex = this.position.zIndex = ++topLayer;
    ui.activeWindow = this;
  }

  async minimize() {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }

  async maximize() {
    this.#element?.classList.remove("minimized");
  }

  toggleControls(expanded) {
    this.#frame.controlsDropdown?.classList.toggle("expanded", expanded);
  }

  _attachFrameListeners() {
    this.#element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) this.#element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    const action = target?.dataset.action;
    if (action !== "toggleControls") this.toggleControls(false);
    if (!target || !this.#element?.contains(target)) return undefined;
    // These three names are taken before a system's own actions are looked at.
    if (action === "close") return event.button === 0 && this.close();
    if (action === "toggleControls") return this.toggleControls();
    if (action === "tab") return this._onClickTab(event);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

  _onClickTab(event) {
    const { tab, group } = event.target.closest("[data-tab]").dataset;
    if (event.button === 0) this.changeTab(tab, group, { event });
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error.message);
      console.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formConfig, event) {
    if (formConfig.submitOnChange) this._onSubmitForm(formConfig, event);
  }

  async submit(submitOptions = {}) {
    const { handler } = this.options.form;
    if (!handler || !this.form) throw new Error(`${this.constructor.name} has no form to submit`);
    return handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form), submitOptions);
  }

  _createContextMenu(entries, selector, { container = this.#element, hookName, ...options } = {}) {
    const items = entries.call(this);
    if (hookName) Hooks.callAll(hookName, this, items);
    return new foundry.applications.ux.ContextMenu(container, selector, items, { jQuery: false, ...options });
  }

  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _prePosition() {}
  _onPosition() {}
  _onClickAction() {}
}

if (v14) {
  ApplicationV2.prototype.detachWindow = function () {
    return this.render({ window: { detached: true } });
  };
}

import { ApplicationV2 } from "../application.js";
import { h, iconButton } from "../dom.js";
import { DrawnMixin } from "../drawn-application.js";

export const SIDEBAR_TABS = {
  chat: ["Chat Messages", "comments"],
  combat: ["Combat Encounters", "khanda"],
  scenes: ["Scenes", "map"],
  actors: ["Actors", "user"],
  items: ["Items", "suitcase"],
  journal: ["Journal", "book-open"],
  tables: ["Rollable Tables", "table-list"],
  macros: ["Macros", "code"],
  compendium: ["Compendium Packs", "book-atlas"],
  settings: ["Game Settings", "gears"],
};

export class Sidebar extends DrawnMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "sidebar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: {
      toggleState() {
        this.toggleExpanded();
      },
    },
  };

  tabGroups = { primary: "chat" };
  expanded = true;

  _draw() {
    const tabs = Object.entries(SIDEBAR_TABS);
    const link = ([tab, [label, glyph]]) =>
      iconButton("tab", label, glyph, {
        class: ["icon", tab === "chat" && "active"],
        dataset: { tab, group: "primary" },
        oncontextmenu: (event) => {
          event.preventDefault();
          void ui[tab].renderPopout();
        },
      });
    return [
      h(
        "nav.tabs",
        { id: "sidebar-tabs" },
        tabs.map(link),
        iconButton("toggleState", "Collapse or Expand", "left-right"),
      ),
      h(
        "div",
        { id: "sidebar-content" },
        tabs.map(([id]) => h("template", { id })),
      ),
    ];
  }

  changeTab(tab, group = "primary") {
    super.changeTab(tab, group);
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }

  _onClickTab(event) {
    super._onClickTab(event);
    if (event.button === 0) this.expand();
  }

  toggleExpanded(expanded = !this.expanded) {
    if (expanded === this.expanded) return;
    this.expanded = expanded;
    this.element.classList.toggle("collapsed", !expanded);
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  expand() {
    this.toggleExpanded(true);
  }

  collapse() {
    this.toggleExpanded(false);
  }
}

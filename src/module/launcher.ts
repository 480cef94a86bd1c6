import source from "../../templates/shared/launcher.hbs";
import { t } from "./i18n/localize";
import { closestTo } from "./platform/dom";
import { openWelcome } from "./welcome";
import { takesPart } from "./windows/folding";
import { bundled } from "./windows/template-helpers";
import { onChange } from "./world/changed";
import { encounterOf, encounterRules, roundReached } from "./world/encounters";
import { openCards } from "./world/message-index";
import { rulesInUse } from "./world/settings";

interface Tool {
  id: string;
  icon: string;
  open(): Promise<unknown>;
  /** It is shown only while a rule set in use has this. */
  needs?: "experience" | "charts";
}

/** The GM's windows, each named at `launcher.<id>` and loaded when first opened. */
const GM_TOOLS: Tool[] = [
  { id: "clock", icon: "fa-clock", open: async () => (await import("./windows")).openClock() },
  { id: "award", icon: "fa-award", needs: "experience", open: async () => (await import("./windows")).openAward() },
  { id: "charts", icon: "fa-table-list", needs: "charts", open: async () => (await import("./windows")).openCharts() },
  { id: "lab", icon: "fa-flask", open: async () => (await import("./lab")).openLab() },
  { id: "import", icon: "fa-file-import", open: async () => (await import("./import")).openImport() },
  { id: "welcome", icon: "fa-sliders", open: openWelcome },
];

const markup = bundled(source);

/** The encounter window lists open cards even where there is no encounter. */
const showsOpenCard = (rules: { id: string }) => openCards(rules).some(({ id }) => game.messages.get(id)?.visible);

function tools(): (Tool & { label: string; rules?: string })[] {
  const encounters = rulesInUse()
    .filter((rules) => game.user.isGM || encounterOf(rules) || showsOpenCard(rules))
    .map((rules) => ({
      id: `encounter-${rules.id}`,
      rules: rules.id,
      icon: "fa-people-group",
      label: t(`${rules.id}.name`),
      open: async () => (await import("./windows")).openEncounter(rules),
    }));
  const own = GM_TOOLS.filter(({ needs }) => game.user.isGM && (!needs || rulesInUse().some((rules) => rules[needs])));
  return [...encounters, ...own.map((tool) => ({ ...tool, label: t(`launcher.${tool.id}`) }))];
}

const bars = new Map<HTMLElement, string>();

function draw(bar: HTMLElement): void {
  const all = tools();
  const html = markup({ encounters: all.filter(({ rules }) => rules), tools: all.filter(({ rules }) => !rules) });
  if (bars.get(bar) !== html) bar.innerHTML = html;
  bars.set(bar, html);
  bar.hidden = all.length === 0;
}

/** Adds our buttons below one of the sidebar's tabs. */
function addTo(_: unknown, element: HTMLElement): void {
  if (element.querySelector(".psi-launcher")) return;
  for (const old of bars.keys()) if (!old.parentElement) bars.delete(old);
  const bar = document.createElement("div");
  bar.className = "psionics psi-launcher";
  bar.addEventListener("click", (event) => {
    const id = closestTo(event, "[data-tool]")?.dataset.tool;
    void tools()
      .find((tool) => tool.id === id)
      ?.open();
  });
  draw(bar);
  element.append(bar);
}

/** The encounter window, or its strip, opens with the encounter's first round, for the GM and those who have a figure in it. */
function openWithEncounter(): void {
  const opened = new Set<string | null>();
  Hooks.on("updateCombat", async (combat) => {
    const rules = encounterRules(combat);
    if (!rules || roundReached(combat) !== 1 || opened.has(combat.id)) return;
    opened.add(combat.id);
    if (takesPart(combat)) await (await import("./windows")).showEncounter(rules);
  });
}

export function addLaunchers(): void {
  Hooks.on("renderActorDirectory", addTo);
  Hooks.on("renderCombatTracker", addTo);
  onChange(() => bars.forEach((_, bar) => draw(bar)));
  openWithEncounter();
}

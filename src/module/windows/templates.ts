import actionButton from "../../../templates/shared/action-button.hbs";
import ending from "../../../templates/shared/ending.hbs";
import gauge from "../../../templates/shared/gauge.hbs";
import itemTools from "../../../templates/shared/item-tools.hbs";
import itemsHeading from "../../../templates/shared/items-heading.hbs";
import odds from "../../../templates/shared/odds.hbs";
import openCards from "../../../templates/shared/open-cards.hbs";
import picker from "../../../templates/shared/picker.hbs";
import plan from "../../../templates/shared/plan.hbs";
import pool from "../../../templates/shared/pool.hbs";
import statuses from "../../../templates/shared/statuses.hbs";
import who from "../../../templates/shared/who.hbs";
import { getOrCreate } from "../../rules/core";
import { template } from "../platform/system";
import { whilePressed } from "../platform/work";
import { loadCatalog } from "../world/catalog";
import { loadRules } from "../world/loading";
import { registerFieldHelper } from "./fields";
import { registerRichHelpers, withRichText } from "./rich-text";
import { moduleOf } from "./rule-set-modules";
import type { Screens } from "./screens";

let registered = false;

export function render(name: string, context: object): Promise<string> {
  if (!registered) {
    registered = true;
    registerFieldHelper();
    registerRichHelpers();
    const partials = {
      actionButton,
      ending,
      gauge,
      itemTools,
      itemsHeading,
      odds,
      openCards,
      picker,
      plan,
      pool,
      statuses,
      who,
    };
    for (const [key, source] of Object.entries(partials)) Handlebars.registerPartial(`psionics.${key}`, source.trim());
  }
  return withRichText((root) =>
    foundry.applications.handlebars.renderTemplate(template(name), { ...context, ...root }),
  );
}

const loading = new Map<string, Promise<Screens>>();

async function load(rules: { id: string }): Promise<Screens> {
  const [{ screens }] = await Promise.all([moduleOf(rules).screens(), loadRules(rules), loadCatalog(rules)]);
  const partials = (screens.partials ?? []).map((name) => [name.replaceAll("/", "."), template(name)] as const);
  await foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
  return screens;
}

/** A rule set's screens, with all that they need to be drawn. */
export function loadScreens(rules: { id: string }): Promise<Screens> {
  const pending = getOrCreate(loading, rules.id, () => load(rules));
  pending.catch(() => loading.delete(rules.id));
  return whilePressed(pending);
}

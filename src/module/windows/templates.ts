import abilities from "../../../templates/shared/abilities.hbs";
import actionButton from "../../../templates/shared/action-button.hbs";
import ending from "../../../templates/shared/ending.hbs";
import gauge from "../../../templates/shared/gauge.hbs";
import gearTools from "../../../templates/shared/gear-tools.hbs";
import itemTools from "../../../templates/shared/item-tools.hbs";
import itemsHeading from "../../../templates/shared/items-heading.hbs";
import kit from "../../../templates/shared/kit.hbs";
import ledger from "../../../templates/shared/ledger.hbs";
import mobButton from "../../../templates/shared/mob-button.hbs";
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
import { knownRules } from "../world/registry";
import { registerFieldHelper } from "./fields";
import { withParty } from "./party-screens";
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
      abilities,
      actionButton,
      ending,
      gauge,
      gearTools,
      itemTools,
      itemsHeading,
      kit,
      ledger,
      mobButton,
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
  return knownRules(rules.id).experience ? withParty(screens) : screens;
}

/** A rule set's screens, with all that they need to be drawn. */
export function loadScreens(rules: { id: string }): Promise<Screens> {
  const pending = getOrCreate(loading, rules.id, () => load(rules));
  pending.catch(() => loading.delete(rules.id));
  return whilePressed(pending);
}

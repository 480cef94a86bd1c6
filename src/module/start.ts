import { api } from "./api";
import { announceCards } from "./chat/arrival";
import { watchQuestions } from "./chat/questions";
import { drawCards } from "./chat/render";
import { addSharing } from "./chat/sharing";
import { watchConnection } from "./commands/connection";
import { answerPings, executor } from "./commands/executor";
import { listen } from "./commands/listen";
import { hold, startQueue } from "./commands/queue";
import { PsionicsActor } from "./documents/actor";
import { PsionicsCombat } from "./documents/combat";
import { PsionicsCombatant } from "./documents/combatant";
import { watchEdits } from "./documents/edits";
import { PsionicsItem } from "./documents/item";
import { PsionicsMessage } from "./documents/message";
import { registerModels } from "./documents/models";
import { registerStatuses, watchBlindStatuses } from "./documents/statuses";
import { watchTokens } from "./documents/tokens";
import { addLaunchers } from "./launcher";
import { addLinks } from "./links";
import { openWorld } from "./migration";
import { worldFormat } from "./migration/guard";
import { modules } from "./rule-sets";
import { addBringIn } from "./sheets/add-to-encounter";
import { registerSheets } from "./sheets/sheets";
import { greet, registerWelcome } from "./welcome";
import { registerHelpers } from "./windows/template-helpers";
import { registerRuleSet } from "./world/registry";
import { registerSettings } from "./world/settings";

/** Registers the system with Foundry. */
export function init(): void {
  modules.forEach(registerRuleSet);
  Object.assign(CONFIG.Actor, { documentClass: PsionicsActor });
  Object.assign(CONFIG.Item, { documentClass: PsionicsItem });
  Object.assign(CONFIG.Combat, { documentClass: PsionicsCombat });
  Object.assign(CONFIG.Combatant, { documentClass: PsionicsCombatant });
  Object.assign(CONFIG.ChatMessage, { documentClass: PsionicsMessage });
  Object.assign(game, { psionics: api });
  registerModels();
  registerStatuses();
  registerSettings();
  executor.register();
  worldFormat.register();
  registerWelcome();
  registerHelpers();
  registerSheets();
  listen();
  drawCards();
  announceCards();
  addSharing();
  addLaunchers();
  addLinks();
  addBringIn();
  watchTokens();
  watchEdits();
  for (const module of modules) module.init?.();
}

/** Starts what needs the world's documents. */
export function ready(): void {
  watchConnection();
  answerPings();
  watchQuestions();
  watchBlindStatuses();
  hold("start-up", openWorld().then(greet));
  void startQueue();
}

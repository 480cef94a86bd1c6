import { api } from "./api";
import { announceCards } from "./chat/arrival";
import { watchQuestions } from "./chat/questions";
import { drawCards } from "./chat/render";
import { addSharing } from "./chat/sharing";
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
import { enrol } from "./registry";
import { modules } from "./rule-sets";
import { registerSettings } from "./settings";
import { registerSheets } from "./sheets/sheets";
import { addBringIn } from "./table/bring-in";
import { watchConnection } from "./table/connection";
import { listen } from "./table/listen";
import { answerRollCalls, executor } from "./table/office";
import { hold, startQueue } from "./table/queue";
import { greet, registerWelcome } from "./welcome";
import { registerHelpers } from "./words/helpers";

/** Registers the system with Foundry. */
export function init(): void {
  modules.forEach(enrol);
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
  answerRollCalls();
  watchQuestions();
  watchBlindStatuses();
  hold("start-up", openWorld().then(greet));
  void startQueue();
}

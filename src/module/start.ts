import { api } from "./api";
import { announceCards } from "./chat/arrival";
import { PsionicsMessage } from "./chat/message";
import { watchQuestions } from "./chat/reminders";
import { drawCards } from "./chat/render";
import { addSharing } from "./chat/sharing";
import { watchBlindStatuses } from "./commands/blind-statuses";
import { watchConnection } from "./commands/connection";
import { watchTypedOver } from "./commands/edit-notices";
import { answerPings, executor } from "./commands/executor";
import { startClock } from "./commands/follow-clock";
import { watchGMs } from "./commands/gm-trouble";
import { delayUntil, startQueue } from "./commands/queue";
import { watchCommands } from "./commands/watch";
import { PsionicsActor } from "./documents/actor";
import { PsionicsCombat } from "./documents/combat";
import { PsionicsCombatant } from "./documents/combatant";
import { watchEdits } from "./documents/edits";
import { PsionicsItem } from "./documents/item";
import { registerModels } from "./documents/models";
import { watchTokens } from "./documents/tokens";
import { addLaunchers } from "./launcher";
import { addLinks } from "./links";
import { registerBarKey } from "./map/bar-focus";
import { watchDamage } from "./map/floating-text";
import { watchNames } from "./map/hover";
import { showAreas } from "./map/areas";
import { watchBars } from "./map/watch-bars";
import { watchDrags } from "./map/drags";
import { modules } from "./rule-sets";
import { addBringIn } from "./sheets/add-to-encounter";
import { registerSheets } from "./sheets/sheets";
import { openWorld } from "./upgrade";
import { greet, registerWelcome } from "./welcome";
import { registerRuleSet } from "./windows/rule-set-modules";
import { registerHelpers } from "./windows/template-helpers";
import { clockRecord } from "./world/clock";
import { worldFormat } from "./world/format";
import { registerSettings } from "./world/settings";
import { registerStatuses } from "./world/statuses";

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
  clockRecord.register();
  worldFormat.register();
  registerWelcome();
  registerHelpers();
  registerSheets();
  watchCommands();
  drawCards();
  announceCards();
  addSharing();
  addLaunchers();
  addLinks();
  addBringIn();
  registerBarKey();
  watchTokens();
  watchEdits();
  watchDrags();
  showAreas();
  for (const module of modules) module.init?.();
}

/** Starts what needs the world's documents. */
export function ready(): void {
  startClock();
  watchConnection();
  answerPings();
  watchGMs();
  watchTypedOver();
  watchQuestions();
  watchBlindStatuses();
  watchBars();
  watchNames();
  watchDamage();
  delayUntil("start-up", openWorld().then(greet));
  void startQueue();
}

// Foundry announces only a message that is visible when it is made. Our dice and cards mostly come later or apart.
import { popUp } from "../platform/chat-log";
import { isThrown, playDiceSound } from "../platform/dice3d";
import { isCard, isOurs } from "../world/command";

export function announceCards(): void {
  const unannounced = new WeakSet<ChatMessage>();
  Hooks.on("createChatMessage", (message) => {
    if (!isOurs(message)) return;
    if (isThrown(message) && !message.blind && message.isContentVisible) playDiceSound();
    if (isCard(message) && !message.visible) unannounced.add(message);
  });
  Hooks.on("updateChatMessage", (message) => {
    if (unannounced.has(message) && message.visible && unannounced.delete(message)) popUp(message);
  });
}

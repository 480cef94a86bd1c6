import { standIn } from "../core/boot.js";
import { Hooks } from "../core/hooks.js";
import { strict } from "../core/strict.js";

/** The two calls that systems make on the Dice So Nice module. `standIn.animated` lists what it was given to show. */
export function diceSoNice() {
  const animated = (standIn.animated = []);
  const facesOf = (rolls) => rolls.flatMap(({ dice }) => dice).flatMap(({ results }) => results.map((r) => r.result));
  const animation = () => new Promise((resolve) => setTimeout(resolve, 0, true));
  Hooks.on("createChatMessage", (message) => {
    if (!message.isRoll || !message.isContentVisible || message.flags["dice-so-nice"]?.skip) return;
    animated.push({ faces: facesOf(message.rolls), messageId: message.id });
  });
  return strict("game.dice3d", {
    waitFor3DAnimationByMessageID: animation,
    showForRoll(roll, user, synchronize, whisper, blind, messageId) {
      animated.push({ faces: facesOf([roll]), synchronize, whisper, blind, messageId });
      return animation();
    },
  });
}

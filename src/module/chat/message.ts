import { cachedBriefly } from "../platform/cache";
import { cardOf } from "../world/card";
import { isOurs } from "../world/command";
import { isWorldCurrent } from "../world/format";
import { cardText } from "./export";
import { isShown, seesContent } from "./visibility";

/** About as many as Foundry draws when the page opens. */
const latest = cachedBriefly((messages: typeof game.messages) => new Set<ChatMessage>(messages.contents.slice(-100)));

export class PsionicsMessage extends ChatMessage {
  /** Foundry counts any visible message as new, so a later command and an empty card must not be. */
  override get visible(): boolean {
    if (!isOurs(this)) return super.visible;
    // An upgrade makes every card readable at once, and Foundry would draw them all.
    if (!isWorldCurrent() && !latest(game.messages).has(this)) return false;
    const card = cardOf(this);
    return card !== null && isShown(card, this);
  }

  /** True also for a command that has no row, so that a dice module still throws its dice. */
  override get isContentVisible(): boolean {
    return isOurs(this) ? seesContent(this) : super.isContentVisible;
  }

  /** Its part of the saved log. */
  override export(): string {
    return isOurs(this) ? cardText(this) : super.export();
  }
}

import { cardText } from "../chat/export";
import { isShown, seesContent } from "../chat/sight";
import { cardOf } from "../table/card";
import { isOurs } from "../table/command";

export class PsionicsMessage extends ChatMessage {
  /** Foundry counts any visible message as new, so a later command and an empty card must not be. */
  override get visible(): boolean {
    if (!isOurs(this)) return super.visible;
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

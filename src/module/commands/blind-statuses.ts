import { figuresWithUnshown } from "../world/blind";
import { onChange } from "../world/changed";
import { actorOf } from "../world/identity";
import { blindCards } from "../world/message-index";
import { showStatuses } from "../world/status-icons";
import { isExecutor } from "./executor";

/** Shows the icons that a blind roll brought, once they may be seen. */
export function watchBlindStatuses(): void {
  let waiting: string[] = [];
  const check = () => {
    const before = waiting;
    waiting = figuresWithUnshown();
    const due = isExecutor() ? before.filter((figure) => !waiting.includes(figure)) : [];
    for (const actor of due.flatMap((figure) => actorOf(figure) ?? [])) void showStatuses(actor);
  };
  check();
  // The list is read after the change's own hooks have all run.
  onChange(() => void ((waiting.length || blindCards().size) && setTimeout(check)));
}

import { chatLogs } from "../platform/chat-log";

/** How often, and how many times, to look whether Foundry has attached a row that it has rendered. */
const [PAUSE, LOOKS] = [20, 50];

const following = new Set<ReturnType<typeof chatLogs>[number]>();
let latest: HTMLElement | undefined;

function scrollDown(looks: number): void {
  if (!latest?.isConnected && looks > 0) {
    setTimeout(() => scrollDown(looks - 1), PAUSE);
    return;
  }
  for (const log of following) if (log.rendered) void log.scrollBottom();
  following.clear();
}

/** Foundry scrolls for a new message, never for one that grows. Call this before a card does. */
export function keepAtBottom(card: HTMLElement): void {
  const waiting = following.size > 0;
  for (const log of chatLogs()) if (log.isAtBottom) following.add(log);
  latest = card;
  if (!waiting && following.size > 0) setTimeout(() => scrollDown(LOOKS));
}

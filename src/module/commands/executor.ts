import { pause } from "../platform/pause";
import { setting } from "../platform/settings";
import { SYSTEM } from "../platform/system";
import { announceChange } from "../world/changed";
import { TAB } from "../world/command";
import { isCutOff } from "./connection";

/** How long the executor has to show that it is there. */
const PATIENCE = 3000;
/** Lets two claims made at once both land before either tab acts. */
const SETTLING = 200;
const CHANNEL = `system.${SYSTEM}`;

/** The GM tab that runs commands, as `user/tab`. */
export const executor = setting("executor", { scope: "world", initial: "", onChange: announceChange });

const myName = () => `${game.user.id}/${TAB}`;
let heard = 0;
let seeking = false;

const isNamed = () => game.user.isGM && !isCutOff() && executor.get() === myName();
export const isExecutor = (): boolean => !seeking && isNamed();

export function answerPings(): void {
  game.socket.on(CHANNEL, (call: { executor?: string } | null, sender: string) => {
    if (call?.executor === "wanted" && isNamed()) game.socket.emit(CHANNEL, { executor: "here" });
    if (call?.executor === "here" && executor.get().startsWith(`${sender}/`)) heard++;
  });
}

/** Claims the office unless its holder answers a roll call. A slow holder keeps it: two executors are worse than a late one. */
export async function claimExecutor(): Promise<void> {
  if (seeking || !game.user.isGM || isCutOff() || isExecutor()) return;
  seeking = true;
  try {
    const named = executor.get();
    const holder = game.users.get(named.split("/")[0] ?? "");
    const before = heard;
    if ((holder?.active && holder.isGM) || !game.user.isActiveGM) {
      game.socket.emit(CHANNEL, { executor: "wanted" });
      await pause(PATIENCE);
    }
    if (heard > before || isCutOff() || executor.get() !== named) return;
    await executor.set(myName());
    await pause(SETTLING);
  } finally {
    seeking = false;
  }
}

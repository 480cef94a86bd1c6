import { t } from "../i18n/localize";
import { confirm } from "../i18n/notify";

let wasOffline = false;

/** A tab that has been offline has missed updates for good, and must not work from its copy of the world again. */
export const isCutOff = (): boolean => wasOffline;

export function watchConnection(): void {
  game.socket.on("disconnect", () => (wasOffline = true));
  game.socket.on("connect", async () => {
    if (wasOffline && (await confirm("connection.title", t("connection.reload")))) foundry.utils.debouncedReload();
  });
}

import { t } from "../i18n/localize";
import { confirm } from "../i18n/notify";

let cutOff = false;

/** A tab that has been offline has missed updates for good, and must not work from its copy of the world again. */
export const isCutOff = (): boolean => cutOff;

export function watchConnection(): void {
  game.socket.on("disconnect", () => (cutOff = true));
  game.socket.on("connect", async () => {
    if (cutOff && (await confirm("connection.title", t("connection.reload")))) foundry.utils.debouncedReload();
  });
}

import { FORMAT } from "../../rules/core";
import { t } from "../i18n/localize";
import { noteBlankWorld, worldFormat } from "../world/format";
import { explainReload } from "../world/reload";

/** Brings the world to this version's format if a GM is here, or says why play must wait. */
export async function openWorld(): Promise<void> {
  explainReload();
  const format = worldFormat.get();
  const blank = noteBlankWorld();
  if (format < FORMAT && game.user.isGM) await (await import("./upgrade")).upgradeWorld(format, { quietly: blank });
  else if (format > FORMAT) ui.notifications.error(t("migration.newerWorld"), { permanent: true, console: false });
  else if (format < FORMAT && !blank) ui.notifications.warn(t("migration.olderWorld"));
}

import { t } from "../i18n/localize";

type Outcome = "done" | "partly";

const KEY = "psionics.upgraded";
let reloading = false;

export const isReloading = (): boolean => reloading;

/** Says how the upgrade ended: now, or once the page has reloaded. */
export function announceUpgrade(outcome: Outcome): void {
  if (reloading) sessionStorage.setItem(KEY, outcome);
  else if (outcome === "done") ui.notifications.info(t("migration.done"));
  else ui.notifications.warn(t("migration.partly"), { permanent: true });
}

/** In Foundry 14 an unlinked token may keep its actor's old data, when that is replaced whole, until a reload. */
export function reloadForTokens(): void {
  const hasUnlinked = ({ tokens }: Scene) => tokens.some(({ actorLink, baseActor }) => !actorLink && !!baseActor);
  if (game.release.generation < 14 || !game.scenes.some(hasUnlinked)) return;
  reloading = true;
  announceUpgrade("done");
  foundry.utils.debouncedReload();
}

export function explainReload(): void {
  const outcome = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  if (outcome === "done" || outcome === "partly") announceUpgrade(outcome);
}

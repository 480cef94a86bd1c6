import { isPublicPath, mention, signed, valueAt, type FigureChange, type RuleSet, type Viewer } from "../../rules/core";
import { localize, t } from "../i18n/localize";
import type { Card } from "../world/card";

function moveAt(rules: RuleSet, changes: FigureChange[], path: string, observed: boolean) {
  const open = observed || isPublicPath(rules, path);
  const full = path.replace(/\.value$/, ".max");
  const moves = changes.flatMap(({ before, after }) => {
    // A score just rolled up, or a pool just filled, would give its size away.
    if (!open && full !== path && valueAt(before, full) !== valueAt(after, full)) return [];
    const [from, to] = [valueAt(before, path), valueAt(after, path)];
    return typeof from === "number" && typeof to === "number" && from !== to ? [{ from, to }] : [];
  });
  // Other cards may have moved it between this card's steps, so only this card's own share is shown.
  const by = moves.reduce((total, { from, to }) => total + to - from, 0);
  const to = moves.at(-1)?.to ?? 0;
  return by === 0 ? [] : [{ what: t(`${rules.id}.fields.${path}`), by, to: open ? to : null }];
}

/** How one figure's numbers have moved. Where each now stands is null if the viewer may not know. */
export const numberMoves = (rules: RuleSet, changes: FigureChange[], observed: boolean) =>
  rules.cardPaths.flatMap((path) => moveAt(rules, changes, path, observed));

function statusParts(rules: RuleSet, changes: FigureChange[]): string[] {
  return rules.statuses.flatMap((status) => {
    const net = changes.reduce(
      (total, { gained, lost }) => total + +gained.includes(status) - +lost.includes(status),
      0,
    );
    return net ? [t(net > 0 ? "card.gained" : "card.lost", { status: t(`${rules.id}.status.${status}`) })] : [];
  });
}

/** What a card has changed in all, figure by figure. */
export function changesView(rules: RuleSet, card: Card, viewer: Viewer) {
  const byFigure = new Map<string, FigureChange[]>();
  for (const change of card.history.flatMap(({ figures }) => figures)) {
    byFigure.set(change.id, [...(byFigure.get(change.id) ?? []), change]);
  }
  return [...byFigure].flatMap(([id, changes]) => {
    if (!changes[0] || !viewer.knows(id)) return [];
    const numbers = numberMoves(rules, changes, viewer.observes(id)).map(({ what, by, to }) =>
      to === null ? t("card.movedBy", { what, by: signed(by) }) : t("card.moved", { what, from: to - by, to }),
    );
    const parts = [...numbers, ...statusParts(rules, changes)];
    return parts.length ? [{ id, who: localize(mention(changes[0]), viewer), parts }] : [];
  });
}

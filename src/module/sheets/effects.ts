import { refuse, shapeAt, type RuleSet, type Shape } from "../../rules/core";
import { hasText, labelKey, t } from "../i18n/localize";
import { confirm } from "../i18n/notify";
import { closestTo } from "../platform/dom";
import { changesIn, type EffectChange } from "../platform/effects";
import { show } from "../platform/show";
import { embedded, update } from "../platform/stored";
import type { Actions } from "../windows/panel";
import { isStatusIcon } from "../world/statuses";

type Owner = Actor | Item;

/** In the order shown. An actor's include those that its items pass on, but not the icons of its statuses. */
export function effectsOf(owner: Owner): ActiveEffect[] {
  const all = "allApplicableEffects" in owner ? [...owner.allApplicableEffects()] : owner.effects.contents;
  return all.filter((effect) => !isStatusIcon(effect)).sort((a, b) => a.sort - b.sort);
}

export const effectIn = (owner: Owner, uuid = ""): ActiveEffect | undefined =>
  effectsOf(owner).find((effect) => effect.uuid === uuid);

function labelOf({ id }: RuleSet, path: string): string | undefined {
  const key = labelKey(`${id}.fields`, path);
  return hasText(`${key}.label`) || hasText(key) ? t(key) : undefined;
}

function changeView(rules: RuleSet, { key, value, operation }: EffectChange) {
  const path = key.replace(/^system\./, "");
  // Other keys are Foundry's or a module's.
  if (path !== key && !shapeAt(rules.figure, path)) return { text: t("effects.noField", { key }), wrong: true };
  const data = { field: (path !== key && labelOf(rules, path)) || key, value: `${value}` };
  const isSigned = operation === "add" && /^\s*[-+]/.test(data.value);
  return { text: t(`effects.change.${isSigned ? "signed" : operation}`, data) };
}

function numberPaths(shape: Shape, path = ""): string[] {
  if (shape.kind === "maybe" && shape.of.kind === "number") return [path];
  if (shape.kind !== "group") return shape.kind === "number" ? [path] : [];
  return Object.entries(shape.fields).flatMap(([key, inner]) => numberPaths(inner, path ? `${path}.${key}` : key));
}

function rowOf(rules: RuleSet, owner: Owner, effect: ActiveEffect) {
  const { uuid, name, img, disabled, active, parent, transfer } = effect;
  const isOnItem = parent && "actor" in parent;
  return {
    ...{ uuid, name, img, disabled },
    from: parent !== owner && parent?.name,
    idle: disabled ? "" : isOnItem && !transfer ? "effects.notPassed" : !active && "effects.ended",
    changes: changesIn(effect).map((change) => changeView(rules, change)),
  };
}

/** For the template `shared/effects`. */
export function effectsView(rules: RuleSet, owner: Owner) {
  return {
    rows: effectsOf(owner).map((effect) => rowOf(rules, owner, effect)),
    onItem: "actor" in owner,
    keys: numberPaths(rules.figure).flatMap((path) => {
      const label = labelOf(rules, path);
      return label ? [{ label, key: `system.${path}` }] : [];
    }),
  };
}

async function addEffect(owner: Owner): Promise<void> {
  const appearance =
    "actor" in owner ? { name: owner.name, img: owner.img } : { name: t("effects.new"), img: "icons/svg/aura.svg" };
  const [effect] = await embedded<ActiveEffect>(owner, "ActiveEffect").create([
    { ...appearance, sort: lastSort(owner) },
  ]);
  await show(effect?.sheet);
}

/** The `sort` that puts an effect at the end of a list. */
export const lastSort = (owner: Owner): number => (effectsOf(owner).at(-1)?.sort ?? 0) + CONST.SORT_INTEGER_DENSITY;

export function effectActions(owner: Owner): Actions {
  const found = (uuid?: string) => effectIn(owner, uuid) ?? refuse("effects.gone");
  return {
    addEffect: () => addEffect(owner),
    openEffect: ({ effect }) => show(found(effect).sheet),
    switchEffect: ({ effect, to }) => update(found(effect), { disabled: to === "off" }),
    async deleteEffect({ effect }) {
      const sure = await confirm("sheet.delete", t("effects.deleteQuestion", { name: found(effect).name }));
      if (sure) await effectIn(owner, effect)?.delete();
    },
  };
}

/** Foundry's sheets can drag only an actor's own effects, and not its items'. */
export function dragEffect(owner: Owner, event: DragEvent): void {
  const effect = effectIn(owner, closestTo(event, "[data-effect]")?.dataset.effect);
  if (effect) event.dataTransfer?.setData("text/plain", JSON.stringify(effect.toDragData()));
}

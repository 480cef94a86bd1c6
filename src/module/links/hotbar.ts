import { t } from "../i18n/localize";
import { notify } from "../i18n/notify";
import { macroInSlot } from "../platform/hotbar";
import { create } from "../platform/stored";

const SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

/** Puts a shortcut to an item on the hotbar: in `slot` or, given none, in the first free one. */
export async function pin(item: Item, slot?: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return notify(t("links.noMacros"));
  // By uuid, so that neither a twin's name nor a new one matters, and no name is ever run as code.
  const command = `game.psionics.use(${JSON.stringify(item.uuid)}, { skipDialog: event?.shiftKey });`;
  const place =
    slot ?? SLOTS.find((each) => macroInSlot(each)?.command === command) ?? SLOTS.find((each) => !macroInSlot(each));
  if (!place) return notify(t("links.hotbarFull"));
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await create<Macro.Stored>(Macro.implementation, { name: item.name, img: item.img, type: "script", command }));
  if (!macro) return;
  await game.user.assignHotbarMacro(macro, place);
  if (!slot) notify(t("links.pinned", { name: item.name, slot: place }), "info");
}

import { SYSTEM } from "../platform/system";
import { withPanel } from "../windows/frame";
import { allRules, itemTypesOf } from "../world/registry";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const ActorFrame = withPanel(ActorSheetV2, async (sheet: foundry.applications.sheets.ActorSheetV2, frame) =>
  (await import("./figure-panel")).figurePanel(frame, sheet.document, () => sheet.isEditable),
);
const ItemFrame = withPanel(ItemSheetV2, async (sheet: foundry.applications.sheets.ItemSheetV2, frame) =>
  (await import("./item-panel")).itemPanel(frame, sheet.document, () => sheet.isEditable),
);

const OPTIONS = { classes: ["psionics", "psi-window", "psi-sheet"], window: { resizable: true } };

class PsionicsActorSheet extends ActorFrame {
  static override DEFAULT_OPTIONS = OPTIONS;

  /** A sheet that can't be edited takes the drop too, to say why nothing comes of it. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropDocument<T>(event: DragEvent, dropped: T): Promise<T | null> {
    const { dropOn, isInEditor } = await import("./drops");
    return isInEditor(event) ? null : ((await dropOn(this.document, this.isEditable, dropped, event)) as T | null);
  }
}

class PsionicsItemSheet extends ItemFrame {
  static override DEFAULT_OPTIONS = OPTIONS;
}

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = (types: string[]) => ({ types, makeDefault: true, label: "PSIONICS.name" });
  const itemTypes = allRules().flatMap(itemTypesOf);
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, PsionicsActorSheet, options(allRules().map(({ id }) => id)));
  DocumentSheetConfig.registerSheet(Item, SYSTEM, PsionicsItemSheet, options(itemTypes));
}

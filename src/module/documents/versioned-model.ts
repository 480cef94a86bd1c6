import type { Plain } from "../../rules/core";
import { valueAt } from "../../rules/core";
import { upgrade, type StoredKind } from "../../rules/migration/convert";
import { sentence } from "../i18n/localize";
import { notify } from "../i18n/notify";
import { formatProblem } from "../world/format";

/** Marks the upgrade's own writes. */
export const BY_UPGRADE = { psionicsUpgrade: true };

interface Versioned {
  name?: string | null;
  system?: unknown;
  items?: Iterable<Versioned>;
}

/** Notifies the user, and gives false, if any of these is in another format. */
function allowed(name: Versioned["name"], ...all: Versioned[]): false | undefined {
  const withItems = all.flatMap((each) => [each, ...(each.items ?? [])]);
  const reason = withItems
    .map((each) => formatProblem(each.name ?? name ?? "", valueAt(each.system, "format")))
    .find(Boolean);
  if (!reason) return undefined;
  notify(sentence(reason));
  return false;
}

/** What can't be converted keeps its format, so the upgrade names it and nothing writes to it. */
export function convertIfOlder(storedKind: StoredKind, source: Plain): void {
  try {
    upgrade(storedKind, source);
  } catch (error) {
    console.warn(error);
  }
}

const Model = foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, foundry.abstract.Document.Any>;

/** The base of our data models: older data is converted as it is read, and data in another format is never written. */
export class VersionedModel extends Model {
  static storedKind: StoredKind | undefined;

  /** This is the only sight of keys that the schema no longer has: Foundry drops them next. */
  static override migrateData(source: Plain) {
    if (this.storedKind) convertIfOlder(this.storedKind, source);
    return super.migrateData(source);
  }

  protected override async _preCreate() {
    return allowed("", this.parent);
  }

  protected override async _preUpdate(changes: object, options: object) {
    if ("psionicsUpgrade" in options || !Object.keys(changes).some((key) => key.endsWith("system"))) return undefined;
    const { name, system }: Versioned = this.parent;
    return allowed(name, { system }, changes);
  }
}

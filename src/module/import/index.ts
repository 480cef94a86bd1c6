import { Refusal } from "../../rules/core";
import { checkSize, decode, planImport, powerNames, readCharacters, type Reading } from "../../rules/import";
import { t } from "../i18n/localize";
import { openWindow, Panel, render, type Actions } from "../windows";
import { catalogOf } from "../world/catalog";
import { allRules } from "../world/registry";
import { CHOICES, fateOf, previewOf, type Choice } from "./preview";
import { actorsOf, createActors, exportRoster, holdings, loadCompendiums, updateActors } from "./world";

const NOTHING: Reading = { characters: [], leftOut: [] };

/** Takes pasted text or a file, shows what it would create and change, and does so when told. */
class Importer extends Panel {
  private pasted = "";
  private fileName = "";
  private reading = NOTHING;
  private problem = "";
  private choice: Choice = "update";
  /** What the running import has done so far, or the last one did. */
  private tally: { created: number; updated: number } | undefined;
  /** Held while an import runs, so that the list doesn't shift under it. */
  private frozen: ReturnType<typeof previewOf> | undefined;

  override size() {
    return { width: 620, height: 660 };
  }

  private plan() {
    const { entries, leftOut } = planImport(this.reading.characters, holdings());
    return { entries, leftOut: [...this.reading.leftOut, ...leftOut] };
  }

  private preview() {
    const { entries, leftOut } = this.plan();
    return previewOf(entries, leftOut, this.choice);
  }

  html(): Promise<string> {
    const rosters = allRules().map((rules) => ({
      id: rules.id,
      name: t(`${rules.id}.name`),
      count: actorsOf(rules).length,
    }));
    return render("import/window", {
      ...(this.frozen ?? this.preview()),
      id: this.frame.id,
      pasted: this.pasted,
      fileName: this.fileName,
      problem: this.problem,
      busy: this.frozen !== undefined,
      tally: this.tally && t(this.frozen ? "import.working" : "import.done", this.tally),
      showExamples: this.reading === NOTHING,
      examples: allRules().map(({ id }) => ({ id, name: t(`${id}.name`) })),
      rosters: rosters.filter(({ count }) => count > 0),
    });
  }

  protected override listen(content: HTMLElement): void {
    super.listen(content);
    content.addEventListener("input", (event) => {
      const target = event.target as HTMLTextAreaElement;
      if (target.matches("textarea")) this.paste(target.value);
    });
    content.addEventListener("change", (event) => {
      const target = event.target as HTMLInputElement;
      if (!target.matches("input[type=file]")) return;
      this.open(target.files?.[0]);
      // Else choosing the same file again, once mended, would do nothing.
      target.value = "";
    });
    content.addEventListener("dragover", (event) => event.preventDefault());
    content.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      this.open(file);
    });
  }

  private paste(text: string): void {
    [this.pasted, this.fileName] = [text, ""];
    this.read(() => (this.pasted === text ? text : null));
  }

  private open(file: File | undefined): void {
    if (!file) return;
    [this.pasted, this.fileName] = ["", file.name];
    this.read(async () => {
      checkSize(file.size);
      return decode(new Uint8Array(await file.arrayBuffer()));
    });
  }

  /** `source` gives null for text that has been typed over since. */
  private read(source: () => string | null | Promise<string>): void {
    void this.queue(async () => {
      await loadCompendiums();
      const known = Object.fromEntries(allRules().map((rules) => [rules.id, powerNames(rules, catalogOf(rules))]));
      [this.reading, this.problem, this.tally] = [NOTHING, "", undefined];
      try {
        const text = await source();
        if (text || (text === "" && this.fileName)) this.reading = readCharacters(text, known);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.problem = t(error.reason.key, error.reason.data);
      }
    });
  }

  private async run(): Promise<void> {
    const { entries, leftOut } = this.plan();
    const preview = previewOf(entries, leftOut, this.choice);
    if (this.frozen || !preview.ready) return;
    const fated = (fate: string) => entries.filter((entry) => fateOf(entry, this.choice) === fate);
    const [fresh, changed] = [fated("create"), fated("update")];
    const tally = { created: 0, updated: 0 };
    [this.frozen, this.tally, this.problem] = [preview, tally, ""];
    this.redraw();
    try {
      await createActors(fresh, (count) => (tally.created += count));
      await updateActors(changed, (count) => (tally.updated += count));
    } catch (error) {
      this.problem = t("import.interrupted", { cause: error instanceof Error ? error.message : String(error) });
    } finally {
      this.frozen = undefined;
      // Copies are made once for each asking.
      if (this.choice === "copy") this.choice = "skip";
    }
  }

  protected override actions(): Actions {
    return {
      choose: ({ choice }) => {
        this.choice = CHOICES.find((each) => each === choice) ?? "update";
        this.tally = undefined;
      },
      pickFile: (_, { target }) => (target as Element).closest(".psi-panel")?.querySelector("input")?.click(),
      example: ({ rules }) => this.paste(t(`import.examples.${rules}`)),
      import: () => this.run(),
      export: ({ rules }) =>
        allRules()
          .filter(({ id }) => id === rules)
          .forEach(exportRoster),
    };
  }
}

export const openImport = (): Promise<void> =>
  openWindow({ id: "import", title: t("import.title"), icon: "fa-file-import", panel: (frame) => new Importer(frame) });

import { Refusal } from "../../rules/core";
import {
  checkSize,
  decode,
  entriesFor,
  readCharacters,
  readerFor,
  type Importable,
  type ReadResult,
} from "../../rules/import";
import { t } from "../i18n/localize";
import { targetOf } from "../platform/dom";
import { openWindow, Panel, render, type Actions, type Frame } from "../windows";
import { allModules } from "../windows/rule-set-modules";
import { allRules } from "../world/registry";
import { CHOICES, outcomeOf, previewOf, type Choice, type Outcome } from "./preview";
import { actorsOf, contentsOf, createActors, exportRoster, loadCompendiums, updateActors } from "./world";

const NOTHING: ReadResult = { characters: [], leftOut: [] };

/** Takes pasted text or a file, shows what it would create and change, and does so on request. */
class Importer extends Panel {
  private pasted = "";
  private fileName = "";
  private result = NOTHING;
  private problem = "";
  private choice: Choice = "update";
  /** What the running import has done so far, or the last one did. */
  private progress: { created: number; updated: number } | undefined;
  /** The preview of the import that is running, so that the list doesn't shift under it. */
  private running: ReturnType<typeof previewOf> | undefined;

  constructor(
    frame: Frame,
    private readonly ruleSets: readonly Importable[],
  ) {
    super(frame);
  }

  override size() {
    return { width: 620, height: 660 };
  }

  private entries() {
    const { entries, leftOut } = entriesFor(this.result.characters, this.ruleSets.map(contentsOf));
    return { entries, leftOut: [...this.result.leftOut, ...leftOut] };
  }

  private preview() {
    const { entries, leftOut } = this.entries();
    return previewOf(entries, leftOut, this.choice);
  }

  html(): Promise<string> {
    const rosters = allRules().map((rules) => ({
      id: rules.id,
      name: t(`${rules.id}.name`),
      count: actorsOf(rules).length,
    }));
    return render("import/window", {
      ...(this.running ?? this.preview()),
      id: this.frame.id,
      pasted: this.pasted,
      fileName: this.fileName,
      problem: this.problem,
      busy: this.running !== undefined,
      progress: this.progress && t(this.running ? "import.working" : "import.done", this.progress),
      showExamples: this.result === NOTHING,
      examples: allRules().map(({ id }) => ({ id, name: t(`${id}.name`) })),
      rosters: rosters.filter(({ count }) => count > 0),
    });
  }

  protected override listen(content: HTMLElement): void {
    super.listen(content);
    content.addEventListener("input", ({ target }) => {
      const box = content.querySelector("textarea");
      if (box && target === box) this.paste(box.value);
    });
    content.addEventListener("change", ({ target }) => {
      const picker = content.querySelector("input");
      if (!picker || target !== picker) return;
      this.open(picker.files?.[0]);
      // Else choosing the same file again, once corrected, would do nothing.
      picker.value = "";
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
      const reader = readerFor(this.ruleSets.map(contentsOf));
      [this.result, this.problem, this.progress] = [NOTHING, "", undefined];
      try {
        const text = await source();
        if (text || (text === "" && this.fileName)) this.result = readCharacters(reader, text);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.problem = t(error.reason.key, error.reason.data);
      }
    });
  }

  private async run(): Promise<void> {
    const { entries, leftOut } = this.entries();
    const preview = previewOf(entries, leftOut, this.choice);
    if (this.running || !preview.ready) return;
    const entriesTo = (outcome: Outcome) => entries.filter((entry) => outcomeOf(entry, this.choice) === outcome);
    const [fresh, changed] = [entriesTo("create"), entriesTo("update")];
    const progress = { created: 0, updated: 0 };
    [this.running, this.progress, this.problem] = [preview, progress, ""];
    this.redraw();
    try {
      await createActors(fresh, (count) => (progress.created += count));
      await updateActors(changed, (count) => (progress.updated += count));
    } catch (error) {
      this.problem = t("import.interrupted", { cause: error instanceof Error ? error.message : String(error) });
    } finally {
      this.running = undefined;
      // Copies are made once for each time that they are chosen.
      if (this.choice === "copy") this.choice = "skip";
    }
  }

  protected override actions(): Actions {
    return {
      choose: ({ choice }) => {
        this.choice = CHOICES.find((each) => each === choice) ?? "update";
        this.progress = undefined;
      },
      pickFile: (_, event) => targetOf(event)?.closest(".psi-panel")?.querySelector("input")?.click(),
      example: ({ rules }) => this.paste(t(`${rules}.import.example`)),
      import: () => this.run(),
      export: ({ rules }) => this.ruleSets.filter((each) => each.rules.id === rules).forEach(exportRoster),
    };
  }
}

export async function openImport(): Promise<void> {
  const ruleSets = await Promise.all(
    allModules().map(async ({ rules, imports }) => ({ rules, imports: (await imports()).imports })),
  );
  const panel = (frame: Frame) => new Importer(frame, ruleSets);
  await openWindow({ id: "import", title: t("import.title"), icon: "fa-file-import", panel });
}

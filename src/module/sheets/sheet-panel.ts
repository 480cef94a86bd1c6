import type { RuleSet, RuleSetTypes } from "../../rules/core";
import type { Form } from "../windows/form";
import type { Actions, Frame } from "../windows/panel";
import { RulePanel } from "../windows/rule-panel";
import type { View } from "../windows/screens";
import { dragEffect, effectActions } from "./effects";
import { nameForm, pickPortrait } from "./name-and-portrait";
import { RichField } from "./rich-field";

/** What the sheets of actors and items share: a name, a picture, rich text and Active Effects. */
export abstract class SheetPanel<V extends View<RuleSetTypes>, Owner extends Actor | Item> extends RulePanel<V> {
  protected readonly richField: RichField;

  constructor(
    frame: Frame,
    rules: RuleSet,
    protected readonly document: Owner,
    protected readonly editable: () => boolean,
    richPath: "notes" | "description",
  ) {
    super(frame, rules);
    this.richField = new RichField(document, richPath, (work) => this.queue(work));
  }

  protected override forms(): Record<string, Form> {
    return { name: nameForm(this.document, this.editable()), ...super.forms() };
  }

  protected override base() {
    const { img, uuid } = this.document;
    return { ...super.base(), img, uuid, editable: this.editable() };
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      ...effectActions(this.document),
      openEncounter: async () => (await import("../windows/encounter")).openEncounter(this.rules),
      pickPortrait: () => pickPortrait(this.document),
      editText: () => this.richField.edit(),
      finishText: () => this.richField.finish(),
    };
  }

  override show(content: HTMLElement, html: string): void {
    super.show(content, html);
    this.richField.attach(content);
  }

  protected override listen(content: HTMLElement): void {
    super.listen(content);
    content.addEventListener("dragstart", (event) => dragEffect(this.document, event));
  }
}

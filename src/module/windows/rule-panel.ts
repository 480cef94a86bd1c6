import { entriesIn, type RuleSet, type RuleSetTypes } from "../../rules/core";
import { newRound } from "../world/rounds";
import { takeAction } from "./act";
import type { Form } from "./form";
import { Panel, type Actions, type Frame } from "./panel";
import type { Handlers, View } from "./screens";
import type { ViewOwner } from "./view";

interface Screen<V> {
  handlers?: Handlers<V>;
  forms?(view: V): Record<string, Form>;
}

/** A panel that shows one of a rule set's screens. */
export abstract class RulePanel<V extends View<RuleSetTypes>> extends Panel implements ViewOwner {
  constructor(
    frame: Frame,
    protected readonly rules: RuleSet,
  ) {
    super(frame);
  }

  protected abstract get screen(): Screen<V>;
  protected abstract view(): V;

  takeAction(action: string, figure: string, input: object, skipDialog = false): Promise<unknown> {
    return takeAction(this.rules, action, figure, input, skipDialog);
  }

  protected override forms(): Record<string, Form> {
    return this.screen.forms?.(this.view()) ?? {};
  }

  protected override base() {
    return { ...super.base(), rules: this.rules.id };
  }

  protected override actions(): Actions {
    return {
      act: ({ act: action = "", actor = "", input }, { shiftKey }) =>
        this.takeAction(action, actor, entriesIn(JSON.parse(input || "{}")), shiftKey),
      run: (data) => this.screen.handlers?.[data.run ?? ""]?.(this.view(), data),
      newRound: () => newRound(this.rules),
    };
  }
}

import type {
  ActionInput,
  ActionName,
  Aiming,
  AnyTypes,
  CallOf,
  Chance,
  Endings,
  Figure,
  GroupShape,
  Guessing,
  Item,
  Kind,
  Localizable,
  Offer,
  PartOf,
  RuleSetTypes,
  Side,
  StageData,
  StageInput,
  StageName,
  Start,
  Table,
  Tone,
} from "../../rules/core";
import type { Card } from "../world/card";
import type { Form } from "./form";

/** An action ready for a button: `{{> psionics.actionButton button label="…"}}`. */
export interface ActionButton {
  action: string;
  actor: string;
  /** As JSON. */
  input: string;
}

export interface View<R extends AnyTypes = RuleSetTypes> {
  /** A copy of the world: changing it stores nothing. */
  table: Table<R["game"]>;
  isGM: boolean;
  /** `actor` defaults to the view's own figure. */
  button<Name extends ActionName<R>>(action: Name, input?: PartOf<ActionInput<R, Name>>, actor?: string): ActionButton;
  /** Why the action would be refused now, or "". A choice that its dialog would ask for is no reason. */
  why<Name extends ActionName<R>>(action: Name, input?: PartOf<ActionInput<R, Name>>, actor?: string): string;
  /** Takes the action as its button would. */
  act<Name extends ActionName<R>>(action: Name, input?: PartOf<ActionInput<R, Name>>, actor?: string): Promise<unknown>;
  /** The same for as long as the window is open. See `windowState`. */
  window: object;
  redraw(): void;
}

/** What `data-action="run" data-run="NAME"` does. It gets the button's `data-` attributes. */
export type Handlers<V> = Record<string, (view: V, data: DOMStringMap) => unknown>;

interface Screen<V> {
  width?: number;
  context?(view: V): object | Promise<object>;
  handlers?: Handlers<V>;
  /** More forms for `{{psionicsField "path" form="NAME"}}`, such as a draft in a `windowState`. */
  forms?(view: V): Record<string, Form>;
}

export interface SheetView<R extends AnyTypes = RuleSetTypes> extends View<R> {
  actor: Actor;
  figure: Figure<R["game"]>;
  editable: boolean;
}

/** A template, named at `<rule set>.tabs.<id>`. */
export interface SheetTab {
  id: string;
  template: string;
  icon?: string;
}

export interface SheetScreen<R extends AnyTypes = RuleSetTypes> extends Screen<SheetView<R>> {
  height?: number;
  /** Drawn beside the portrait, under the name. */
  header?: string;
  /** The sheet opens at the first. Tabs for effects and notes are added. */
  tabs: readonly SheetTab[] | ((view: SheetView<R>) => readonly SheetTab[]);
}

export interface ItemView<R extends AnyTypes, K extends Kind<R["game"]>> extends View<R> {
  document: globalThis.Item;
  item: Item<R["game"], K>;
  /** Missing for an item in the sidebar or a compendium. */
  figure: Figure<R["game"]> | undefined;
  editable: boolean;
  /** Changes the stored item. */
  edit(change: (state: R["game"]["items"][K]) => void): Promise<void>;
}

export interface ItemScreen<R extends AnyTypes, K extends Kind<R["game"]>> extends Screen<ItemView<R, K>> {
  height?: number;
  /** Without one, the sheet has a field for everything in the item's shape. */
  template?: string;
  /** What the hotbar and journal links do with the item. Without it they open its sheet. */
  use?(item: Item<R["game"], K>): CallOf<R> | null;
}

export interface Bar {
  label: Localizable;
  chance: Chance;
  tone?: Tone;
}

export interface Odds {
  charts: readonly { label: Localizable; bars: readonly Bar[] }[];
  advice?: Localizable;
}

/** A choice of how many dice: one row for each count, with its chances. A click on a row rolls. */
export interface DicePicker<R extends AnyTypes = RuleSetTypes> {
  field: string;
  /** How many may be taken. */
  counts: readonly number[];
  /** Both get the same guessed table as `odds`. */
  chances(count: number, table: Table<R["game"]>): readonly Bar[];
  best?(table: Table<R["game"]>): number | null;
}

export interface PromptView<R extends AnyTypes, Input, Memory = unknown> extends View<R> {
  /** The table as this user knows it, with guesses in place of what they may not read. Odds come from this. */
  known(): Table<R["game"]>;
  /** Who acts or answers. Missing for the GM. */
  figure: Figure<R["game"]> | undefined;
  /** The choices so far. Handlers change it in place. */
  input: Input;
  /** These three are for a stage. */
  memory: Memory;
  card: Card | null;
  offer: Offer | null;
  /** The figures that the user has targeted on the map. */
  targeted: Figure<R["game"]>[];
}

/** The one dialog, for an action or a stage. With nothing but `{}` it has a field for each part of the input. */
export interface PromptScreen<R extends AnyTypes, Input = never, Memory = never> extends Screen<
  PromptView<R, Input, Memory>
> {
  template?: string;
  title?(view: PromptView<R, Input, Memory>): Localizable;
  /** The main button's language key. */
  submit?: string;
  /** Defaults. `view.input` already has what the button gave, which wins. */
  initial?(view: PromptView<R, Input, Memory>): Partial<Input>;
  /** Keeps the choices consistent after the one at `path` changed. */
  adjust?(view: PromptView<R, Input, Memory>, path: string): void;
  /** Which of the rules' targets for the field at `path` are listed, and in what order. By default, all. */
  shortlist?(
    view: PromptView<R, Input, Memory>,
    path: string,
    targets: readonly Figure<R["game"]>[],
  ): Figure<R["game"]>[];
  /** Figures that the odds depend on. If the user can't observe one, these paths of the rule set's guess become fields. */
  guess?: {
    paths: readonly string[] | ((view: PromptView<R, Input, Memory>, figure: string) => readonly string[]);
    about(view: PromptView<R, Input, Memory>): readonly string[];
  };
  /**
   * What the ending is worked out from, for a dialog whose choices aren't sent as they are. It must follow from `input`
   * and its own table alone, and is also asked about other targets. Null shows no ending.
   */
  start?(input: Input, who: string): Start<R["game"]> | null;
  /** In place of that, exact endings that the rules work out for each figure by itself. */
  sides?(known: Table<R["game"]>, input: Input): Side[];
  /** The fields that name figures, but not as targets. Their lists show no chances. */
  uncompared?: readonly string[];
  /** Figures that the input names, but whose endings are shown only if something can happen to them. */
  bystanders?(input: Input): readonly string[];
  /** Charts beside the ending. `view.table` here has guesses in place of what the user may not know. */
  odds?(view: PromptView<R, Input, Memory>): Odds | null;
  picker?(view: PromptView<R, Input, Memory>): DicePicker<R> | null;
  /** For choices that must not be sent as they are: the dialog edits `shape`, and `seal` makes the input from it. */
  draft?: {
    shape: GroupShape<Input>;
    /** In place of the action's, by the draft's paths. */
    targets?(view: PromptView<R, Input, Memory>): Record<string, Figure<R["game"]>[]>;
    aiming?(known: Table<R["game"]>, input: Input, who: string): readonly Aiming[];
    /** Throws a refusal for a draft that can't be sent. */
    check?(view: PromptView<R, Input, Memory>): void;
    seal(view: PromptView<R, Input, Memory>): Promise<object | null>;
  };
  /** Answers from code, with no dialog. Null sends nothing. */
  supply?(view: PromptView<R, Input, Memory>): Promise<object | null>;
}

export type ActionView<R extends AnyTypes, Name extends ActionName<R>> = PromptView<R, ActionInput<R, Name>>;
export type StageView<R extends AnyTypes, Name extends StageName<R>> = PromptView<
  R,
  StageInput<R, Name>,
  StageData<R, Name>
>;
export type ActionPrompt<R extends AnyTypes, Name extends ActionName<R>> = PromptScreen<
  R,
  ActionInput<R, Name>,
  unknown
>;
export type StagePrompt<R extends AnyTypes, Name extends StageName<R>> = PromptScreen<
  R,
  StageInput<R, Name>,
  StageData<R, Name>
>;

export interface EncounterView<R extends AnyTypes = RuleSetTypes> extends View<R> {
  combat: Combat;
  /** The encounter's figures that this user may know of, in the tracker's order. */
  members: Figure<R["game"]>[];
}

export interface EncounterScreen<R extends AnyTypes = RuleSetTypes> extends Screen<EncounterView<R>> {
  template: string;
}

/** A button of the token bar or the strip. With no label it is named after its action. */
export interface BarButton extends ActionButton {
  label?: string;
  hint?: string;
  icon?: string;
  img?: string | undefined;
  /** Why it would be refused now. */
  why?: string;
  style?: string;
}

/** In a list of buttons, whatever is false is left out. */
export type BarButtons = readonly (BarButton | false | null | undefined)[];

export interface BarContent {
  /** Drawn as dice. */
  pool?: { label: string; value: number; max: number } | false;
  gauges: readonly ({ label: string; value: number; max: number } | false)[];
  /** Where the figure's turn stands, such as its actions left. */
  progress?: string;
  /** These start or end its turn. */
  turn: BarButtons;
  powers: BarButtons;
  weapons: BarButtons;
  actions: BarButtons;
  /** Other figures that it acts for, whose tokens its player can't select. */
  controlled?: readonly { id: string; name: string; buttons: BarButtons }[];
}

export interface StripContent<R extends AnyTypes = RuleSetTypes> {
  /** The phase, or the side whose turn it is. */
  text: string;
  /** Who may act now. Those that the user may not know of are left out. */
  acting: readonly Figure<R["game"]>[];
  /** The GM's, which move play on. */
  buttons: BarButtons;
  /** Whether New round joins them. */
  isOver: boolean;
}

/** What is drawn over the map: a selected token's bar, and the strip that the encounter window folds to. */
export interface BarScreen<R extends AnyTypes = RuleSetTypes> {
  /** It has a sheet's view, so that it can use the sheet's buttons. */
  content(view: SheetView<R>): BarContent;
  strip(view: EncounterView<R>): StripContent<R>;
}

/** All of a rule set's windows. Loaded when one is first opened. */
export interface Screens<R extends AnyTypes = RuleSetTypes> {
  /** Templates to register as partials: "ID/ledger" becomes `{{> ID.ledger}}`. */
  partials?: readonly string[];
  sheet: SheetScreen<R>;
  items: { [K in Kind<R["game"]>]?: ItemScreen<R, K> };
  /** The dialogs. An action with none is sent at once. */
  actions: { [Name in ActionName<R>]?: ActionPrompt<R, Name> };
  stages: { [Name in StageName<R>]?: StagePrompt<R, Name> };
  encounter: EncounterScreen<R>;
  /** Without one, its tokens have no bar and its encounter window doesn't fold. */
  bar?: BarScreen<R>;
  guess: Guessing<R["game"]>;
  /** The paths of that guess on which a mob's attack depends. */
  attackGuess?: readonly string[];
  endings: Endings<R["game"]>;
}

// A rule set's actions and stages by name, so that a screen which names a wrong one doesn't compile.
import type { Plain } from "./plain";
import type { Game } from "./world";

/** The types that a rule set carries. Shared code, which may have any rule set, uses the defaults. */
export interface RuleSetTypes {
  game: Game;
  actions: Record<string, { input: { type?: Plain } }>;
  stages: { id: string; data: { type?: unknown }; input: { type?: Plain } };
}

export interface AnyTypes {
  game: Game;
  actions: object;
  stages: { id: string };
}

export type TypesOf<Rules extends { readonly types?: AnyTypes }> = NonNullable<Rules["types"]>;

export type ActionName<T extends AnyTypes> = keyof T["actions"] & string;
export type StageName<T extends AnyTypes> = T["stages"]["id"];

type ValueAt<Holder, Key extends string> = Holder extends Record<Key, { readonly type?: infer Value }> ? Value : never;
type StageNamed<T extends AnyTypes, Name> = Extract<T["stages"], { id: Name }>;

export type ActionInput<T extends AnyTypes, Name extends ActionName<T>> = ValueAt<T["actions"][Name], "input">;
export type StageInput<T extends AnyTypes, Name> = ValueAt<StageNamed<T, Name>, "input">;
export type StageData<T extends AnyTypes, Name> = ValueAt<StageNamed<T, Name>, "data">;

/** Any part of an input, at any depth. The rest takes its defaults. */
export type PartOf<Input> = Input extends readonly (infer Entry)[]
  ? readonly PartOf<Entry>[]
  : Input extends object
    ? { [Key in keyof Input]?: PartOf<Input[Key]> }
    : Input;

/** The types for screens in which some actions' dialogs edit a draft instead of the input. */
export type WithDrafts<T extends AnyTypes, Drafts> = Omit<T, "actions"> & {
  actions: Omit<T["actions"], keyof Drafts> & { [Name in keyof Drafts]: { input: { type?: Drafts[Name] } } };
};

/** An action with any part of its input. */
export type CallOf<T extends AnyTypes> = {
  [Name in ActionName<T>]: { action: Name; input?: PartOf<ActionInput<T, Name>> };
}[ActionName<T>];

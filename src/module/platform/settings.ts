import { SYSTEM } from "./system";

export interface SettingOptions<T> {
  scope: "world" | "client";
  initial: T;
  /** The language key with its `name` and `hint`. Given, it appears in Foundry's settings window. */
  label?: string;
  choices?: Record<string, string>;
  onChange?: () => void;
}

export interface Setting<T> {
  register(): void;
  get(): T;
  set(value: T): Promise<unknown>;
}

/** Settings are named by the rule sets at run time, which the typings' fixed list can't express. */
interface Registry<T> {
  register(scope: string, key: string, data: object): void;
  get(scope: string, key: string): T;
  set(scope: string, key: string, value: T): Promise<unknown>;
}
const registry = <T>() => game.settings as unknown as Registry<T>;

/** One of Foundry's own settings. */
export const coreSetting = (key: string): string => registry<string>().get("core", key);

const TYPES: Record<string, unknown> = { boolean: Boolean, string: String, number: Number };

const typeOf = (value: unknown) => (Array.isArray(value) ? Array : (TYPES[typeof value] ?? Object));

export function setting<T>(key: string, { scope, initial, label, choices, onChange }: SettingOptions<T>): Setting<T> {
  const shown = label && { name: `PSIONICS.${label}.name`, hint: `PSIONICS.${label}.hint` };
  const data = { scope, config: Boolean(label), type: typeOf(initial), default: initial, choices, onChange, ...shown };
  return {
    register: () => registry().register(SYSTEM, key, data),
    get: () => registry<T>().get(SYSTEM, key),
    set: (value) => registry().set(SYSTEM, key, value),
  };
}

/** A button in Foundry's settings window, for the GM. Its texts are language keys. */
export function registerMenu(
  key: string,
  labels: { name: string; label: string; hint: string; icon: string },
  open: () => Promise<unknown>,
): void {
  // Foundry wants an application to open, and our windows are loaded on demand.
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM, key, { ...labels, type: Menu, restricted: true });
}

/** The typings lack the hooks that Foundry names after a class or a document, and those that are new in 14. */
interface AnyHooks {
  on(hook: string, listener: (...given: never[]) => unknown): number;
  call(hook: string, ...given: unknown[]): boolean;
}

const hooks = () => Hooks as unknown as AnyHooks;

export const onHook: AnyHooks["on"] = (hook, listener) => hooks().on(hook, listener);

/** False if a listener stops what the hook announces. */
export const callHook: AnyHooks["call"] = (hook, ...given) => hooks().call(hook, ...given);

/** The typings have no entry for the hooks that Foundry names after a class or a document. */
export const onHook = (hook: string, listener: (...given: never[]) => unknown) => Hooks.on(hook as "ready", listener);

/**
 * What the server wrote into the page: generation, lenient, trace, prefix, userId, system (the manifest),
 * documentTypes, world ({id, title}), users ([{_id, name}]) and options (those of `host.join`).
 */
export const boot = globalThis.standInBoot;
export const generation = boot.generation;
export const v14 = generation >= 14;

/** The page's side of the harness. Systems must not use it. */
export const standIn = {
  problems: [],
  warnings: [],
  sounds: [],
  durations: { popUp: 5000, move: 500 },
  busy: 0,
  ready: false,
};
globalThis.standIn = standIn;

/** Counts a promise as work in progress, so that `host.settled()` waits for it. Never pass one that waits on a user. */
export function track(promise) {
  standIn.busy++;
  return Promise.resolve(promise).finally(() => standIn.busy--);
}

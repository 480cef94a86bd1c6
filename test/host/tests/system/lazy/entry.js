// The mistake: an entry script that holds something its chunk needs.
export const half = 21;

globalThis.lazy ??= { runs: 0, load: () => import("./chunk.js") };
globalThis.lazy.runs++;

import type { ImportRules } from "../../import";
import type { Tft } from "../game";
import { resizePool } from "../stats";
import { vocabulary } from "./vocabulary";

export const imports: ImportRules<Tft> = {
  vocabulary,
  paths: {
    st: ["st.max", "st.value"],
    dx: ["dx"],
    adjDx: ["adjDx"],
    iq: ["iq"],
    ma: ["ma"],
    psi: ["psi"],
    pool: ["pool.max", "pool.value", "poolSize"],
  },
  finish(state, read) {
    if (read.adjDx === undefined && read.dx !== undefined) state.adjDx = read.dx;
    if (state.talent || !(read.psi || read.pool)) return;
    state.talent = 1;
    resizePool(state);
    state.pool.value = state.pool.max;
  },
};

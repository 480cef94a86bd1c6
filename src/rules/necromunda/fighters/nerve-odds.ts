// The odds of the Nerve tests that the GM calls for. Elsewhere a fighter who breaks counts as unhurt.
import { Forecasting, sideAt, type Endings, type Side } from "../../core";
import { endings } from "../endings";
import type { Necromunda, NecromundaTable } from "../game";
import { findAll } from "./ids";
import { shakeAmong } from "./nerve";

const grades = { passed: "good", breaks: "affected" } as const;

const nerve: Endings<Necromunda, keyof typeof grades> = {
  ...endings,
  grades,
  endingOf: ({ after }) => (after.broken ? "breaks" : "passed"),
  shown: [],
};

export function nerveOdds(table: NecromundaTable, ids: readonly string[]): Side[] {
  const near = findAll(table, ids);
  return near.map((who) => {
    const forecast = new Forecasting(table, { work: () => [shakeAmong(who, near)] }, nerve).finish();
    return sideAt(forecast, nerve, who.id, "");
  });
}

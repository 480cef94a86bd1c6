import { phrase } from "../../../rules/core";
import type { Plan } from "../../../rules/netepic/declaration/plan";
import type { Bar, Odds } from "../../windows";

/** What the ending can't show: how one power of several fares. */
export function chartsOf({ successes, toReach, reaches, fizzles }: Plan["powers"][number]): Odds {
  const counts = successes.map((chance, count): Bar => ({
    label: count && count < toReach ? phrase("netepic.odds.short", { count }) : count,
    chance,
    tone: count >= toReach ? "good" : "bad",
  }));
  const outcome: Bar[] = [{ label: phrase("netepic.odds.reaches"), chance: reaches, tone: "good" }];
  if (fizzles.n > 0n) outcome.push({ label: phrase("netepic.odds.fizzles"), chance: fizzles, tone: "warn" });
  return {
    charts: [
      { label: phrase("netepic.odds.successes"), bars: counts },
      { label: phrase("netepic.odds.outcome"), bars: outcome },
    ],
  };
}

import type { TypesOf } from "../core";
import { endBattle } from "./battle/end";
import { gather } from "./battle/power-points";
import { refresh } from "./battle/refresh";
import { setScore } from "./battle/score";
import { catchUp } from "./catch-up";
import { activate } from "./declaration/activate";
import { definition } from "./definition";
import { ruleSet } from "./game";
import { dispel } from "./powers/dispel";
import { newRound } from "./rounds";
import { tokenMoved } from "./token-moved";

export const netepic = ruleSet(definition, {
  actions: { activate, refresh, setScore, endBattle },
  rounds: { newRound },
  catchUp,
  tokenMoved,
  stages: [dispel, gather],
});

export type NetEpicRules = TypesOf<typeof netepic>;

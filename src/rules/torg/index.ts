import type { TypesOf } from "../core";
import { approve, propose } from "./builder/approval";
import { buyPower, raise } from "./campaign/advances";
import { specialise } from "./campaign/specialise";
import { firstAid, medicine } from "./campaign/treatment";
import { catchUp } from "./catch-up";
import { counter, possibility } from "./checks/check";
import { roll } from "./checks/roll";
import { attack } from "./combat/attack";
import { defend } from "./combat/defence";
import { aidInTime } from "./condition/bleeding";
import { damage } from "./condition/damage";
import { buyOff } from "./condition/hits";
import { heal, rest } from "./condition/recovery";
import { sink, wake } from "./condition/trance";
import { definition } from "./definition";
import { ruleSet } from "./game";
import { party } from "./party";
import { activate, gate } from "./powers/activation";
import { tokenMoved } from "./powers/crossing";
import { end, maintain } from "./powers/duration";
import { calm, regain, stress } from "./powers/outbreak";
import { resist } from "./powers/resistance";
import { finish, giveUp, use } from "./powers/use";
import { firstSide, newRound, reminder } from "./rounds";
import { endTurn, lead, nextTurn, order, previousTurn } from "./turns";

export const torg = ruleSet(definition, {
  actions: {
    ...{ use, finish, giveUp, end, propose, roll, damage, heal, rest, sink, wake, stress, calm, lead },
    ...{ attack, defend },
    ...{ firstAid, medicine, raise, specialise, buyPower },
    ...party,
  },
  rounds: { newRound, reminder },
  turns: { order, nextTurn, previousTurn, endTurn },
  catchUp,
  tokenMoved,
  stages: [possibility, counter, buyOff, resist, gate, activate, maintain, regain, approve, firstSide, aidInTime],
});

export type TorgRules = TypesOf<typeof torg>;

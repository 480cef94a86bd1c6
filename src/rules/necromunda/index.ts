import type { TypesOf } from "../core";
import { activate, groupActivation } from "./actions/activate";
import { charge, coupDeGrace, fight } from "./actions/attacks";
import { tokenMoved } from "./actions/drag";
import { act } from "./actions/ordinary";
import { reload } from "./actions/reload";
import { shoot } from "./actions/shoot";
import { leash } from "./activation/leash";
import { reminder } from "./activation/order";
import { trespass } from "./activation/sanctuary";
import { advance, pickAdvance, rollAdvance } from "./campaign/advances";
import { doc } from "./campaign/doc";
import { removeInjury } from "./campaign/lasting-injuries";
import { learnPower, learnSkill, raiseMastery } from "./campaign/learning";
import { postBattle } from "./campaign/post-battle";
import { catchUp } from "./catch-up";
import { area } from "./combat/area";
import { contact } from "./combat/charge";
import { coup } from "./combat/coup";
import { frontArc } from "./combat/hits";
import { reaction } from "./combat/melee";
import { definition } from "./definition";
import { reroll } from "./dice/rerolls";
import { takeTest } from "./dice/tests";
import { nerve, nerveTest } from "./fighters/nerve";
import { ruleSet } from "./game";
import { party } from "./party";
import { endPhase } from "./phases/end-phase";
import { endGame, startGame } from "./phases/start-and-end";
import { channel } from "./powers/channelling";
import { collision, terrain } from "./powers/collisions";
import { disrupt, disruptMaintained } from "./powers/disrupt";
import { heal, pickStat, pickWeapon } from "./powers/effects";
import { manifest } from "./powers/manifest";
import { resist, surge } from "./powers/perils";
import { release, upkeep } from "./powers/upkeep";
import { newRound } from "./rounds";
import { endActivation, endOwnTurn, nextTurn, order, previousTurn } from "./turns";

export const necromunda = ruleSet(definition, {
  actions: {
    manifest,
    disrupt: disruptMaintained,
    release,
    channel,
    test: takeTest,
    activate,
    groupActivation,
    endActivation,
    act,
    shoot,
    fight,
    charge,
    coupDeGrace,
    nerveTest,
    reload,
    startGame,
    endPhase,
    endGame,
    ...{ advance, rollAdvance, learnSkill, learnPower, raiseMastery, removeInjury },
    ...party,
  },
  stages: [
    area,
    collision,
    contact,
    coup,
    disrupt,
    doc,
    frontArc,
    heal,
    leash,
    nerve,
    pickAdvance,
    pickStat,
    pickWeapon,
    postBattle,
    reaction,
    reroll,
    resist,
    surge,
    terrain,
    trespass,
    upkeep,
  ],
  rounds: { newRound, reminder },
  turns: { order, nextTurn, previousTurn, endTurn: endOwnTurn },
  catchUp,
  tokenMoved,
});

export type NecromundaRules = TypesOf<typeof necromunda>;

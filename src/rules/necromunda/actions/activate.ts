import { GM, group, list, mention, nothing, refuse, text } from "../../core";
import { begin, channelFriends, checkTurn, endTurn, wrapUp } from "../activation/start";
import { proceed, question, task, type Subject, type Task } from "../agenda";
import { endPower, inflict, takeOut } from "../fighters/conditions";
import { openDuel, spendDice } from "../powers/disrupt";
import { about, action, forbid, tell, word, type Fighter, type Table } from "../game";
import { strike } from "../combat/hits";
import { bolt, run } from "../powers/pushes";
import { MOST_DICE } from "../dice/power-dice";
import { check, rolled } from "../dice/rerolls";
import { checkRange, friendsWithin, othersThan, sideOf } from "../fighters/sides";
import { isDown, isProne, onTable, turnOf } from "../stats";
import { inRound, isReady } from "../activation/order";

/** How an activation starts: upkeep, Insanity and Blaze. Also the free actions around it. */
function endOthers(table: Table, who: Fighter, kept = ""): void {
  const willingly = !!kept || who.state.pool.value > 0;
  for (const held of who.state.maintained) if (held.id !== kept) endPower(table, who, held, willingly);
}

const upkeep = question("upkeep", {
  input: group({ held: text() }),
  offers(_, who, __: Subject) {
    const { maintained, pool } = who.state;
    const choices = maintained.map(({ id, name }) => ({
      label: word("ask.keep", { power: name }),
      input: { held: id },
    }));
    return pool.value && choices.length
      ? [{ who: who.id, prompt: about("ask.upkeep", who), choices, pass: word("ask.letGo") }]
      : [];
  },
  answer(table, who, _, { held: id }): Task[] {
    const { maintained, pool } = who.state;
    const held = maintained.find((each) => each.id === id) ?? refuse("necromunda.no.powerGone");
    if (!pool.value) refuse("necromunda.no.emptyPool");
    pool.value--;
    tell(table, "keeps", who, { power: held.name });
    endOthers(table, who, id);
    if (!inRound(table, who)) held.tried = [];
    const { name, total, tried } = held;
    return held.disruptable ? [openDuel(table, who, { name, total, tried, held: id })] : [];
  },
  otherwise: (table, who) => endOthers(table, who),
});

const insanity = rolled("insanity", (table, who) => {
  const { state } = who;
  if (!state.insane || !state.activation || !onTable(state)) return;
  return {
    label: about("roll.insanity", who),
    worth: ([face = 0]) => Math.ceil(face / 2),
    apply(_, face) {
      if (face <= 2) {
        if (state.broken) takeOut(table, who, "flees");
        else inflict(table, who, "broken");
        return [bolt({ who: who.id }), endTurn({ who: who.id })];
      }
      const enemy = othersThan(table, who).find((other) => sideOf(other) !== sideOf(who));
      if (state.activation) Object.assign(state.activation, face <= 4 ? { by: enemy?.id ?? GM } : { sanityTest: true });
      tell(
        table,
        face <= 4 ? "turncoat" : "lucid",
        who,
        { by: enemy && !table.isUnseen(enemy) ? mention(enemy) : word("gm") },
        "warn",
      );
    },
  };
});

const douse = rolled("douse", (table, who) => {
  const helpers = friendsWithin(table, who, 1).filter(({ state }) => state.status === "active");
  const needs = 6 - helpers.length - (isProne(who.state) ? 2 : 0);
  return check(word("roll.douse", { needs }), needs, (out) => {
    who.state.blaze = !out;
    tell(table, out ? "doused" : "burns", who, {}, out ? "good" : "bad");
  });
});

const flail = task("flail", (_, { id, state }) => {
  if (!onTable(state)) return;
  const free = state.status !== "engaged" && !isDown(state);
  if (free) state.status = "active";
  return [...(free ? [run({ who: id, why: "flames" })] : []), douse({ who: id })];
});

const burn = task("burn", (_, { id: who, state }) =>
  state.blaze ? [strike({ who, strength: 3, ap: -1, damage: 1 }), flail({ who }), endTurn({ who })] : [],
);

export const activate = action(
  nothing,
  (table, who) => {
    begin(table, who);
    return proceed(
      table,
      [upkeep, insanity, burn, wrapUp].map((make) => make({ who: who.id })),
    );
  },
  { unnoticed: true },
);

export const groupActivation = action(
  group({ members: list(text()) }),
  (table, who, given) => {
    const members = [...new Set(given.members)].map((id) => table.figure(id));
    if (members.length === 0) refuse("necromunda.no.members");
    if (members.length > who.state.leads) forbid(table, "leads", who, { count: who.state.leads });
    if (who.state.grouped) forbid(table, "grouped", who);
    checkTurn(table, who);
    for (const member of members) {
      if (member === who || sideOf(member) !== sideOf(who) || !isReady(member)) forbid(table, "member", member);
      checkRange(table, who, member, 3);
    }
    for (const { state } of [who, ...members]) state.grouped = true;
    tell(table, "group", who, { names: members.map(mention) });
  },
  { unnoticed: true },
);

export const channel = action(
  group({ friend: text() }),
  (table, who, given) => {
    const { state } = who;
    const friend = table.figure(given.friend);
    if (!channelFriends(table, who).includes(friend)) forbid(table, "channel", friend);
    if (inRound(table, who) && !turnOf(state) && !state.grouped) forbid(table, "channelWhen", who);
    if (friend.state.pool.value >= MOST_DICE) refuse("necromunda.no.fullPool", { count: MOST_DICE });
    spendDice(table, who, 1);
    friend.state.pool.value++;
    if (turnOf(state) || state.grouped) state.gifted.push(friend.id);
    tell(table, "channels", who, { friend: mention(friend) });
    return proceed(table, turnOf(state) ? [wrapUp({ who: who.id })] : []);
  },
  { unnoticed: true },
);

export const release = action(
  group({ held: text() }),
  (table, who, { held }) => {
    endPower(table, who, who.state.maintained.find(({ id }) => id === held) ?? refuse("necromunda.no.powerGone"), true);
  },
  { unnoticed: true },
);

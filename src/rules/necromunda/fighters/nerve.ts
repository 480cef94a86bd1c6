// Nerve tests. A fall only marks its fighter as a `casualty`: its friends test once the action is over.
import { baseOf, figureId, flag, GM, group, list, number, optional, whole, type Task } from "../../core";
import { runForCover } from "../combat/running";
import { test } from "../dice/tests";
import { action, figureStage, figureTask, task, type Fighter, type NecromundaTable } from "../game";
import { forbid, groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { isDown, isInAction, isInPlay, isPet, turnOf } from "../stats";
import { inflict } from "./conditions";
import { findAll, idsOf } from "./ids";
import { friendsOf, friendsWithin } from "./sides";

const NERVE_RANGE = 3;
export const MOST_FRIENDS = 20;

const isSteady = ({ state }: Fighter) => !state.broken && !isDown(state);

/** Each adds 1 to a Nerve test or a rally. */
export const steadyingFriends = (table: NecromundaTable, who: Fighter): number =>
  friendsWithin(table, who, NERVE_RANGE).filter(isSteady).length;

const loseNerve = figureTask("loseNerve", { failed: flag() }, (table, who, { failed }) => {
  if (!failed) return;
  inflict(table, who, "broken");
  const turn = turnOf(who.state);
  if (turn) turn.actions = 0;
  // Several fighters may run at once, and storing each distance would put an attack's exact odds out of reach.
  return [runForCover({ who: who.id, uncounted: true })];
});

const coolTest = ({ id: who }: Fighter, bonus: number) =>
  test({ who, stat: "cool", bonus, passOrFail: true, next: loseNerve.pending<"failed">({ who }) });

/** `friends` is the bonus, where it can't be measured. */
export const shake = figureTask("shake", { friends: optional(number()) }, (table, who, { friends }) => {
  if (!isInPlay(who.state) || who.state.broken) return;
  say(table, "nerveTest", who, {}, "warn");
  table.report({ type: "shaken", figure: who.id });
  return [coolTest(who, friends ?? steadyingFriends(table, who))];
});

/** The loss of a pet shakes only other pets. */
const shakenBy = (table: NecromundaTable, fallen: Fighter) =>
  friendsOf(table, fallen).filter(({ state }) => !state.broken && (isPet(state) || !isPet(fallen.state)));

/** Beside a token, a fighter who has none is taken to be elsewhere. */
const unmeasured = (table: NecromundaTable, fallen: Fighter) =>
  baseOf(table, fallen) ? [] : shakenBy(table, fallen).filter((friend) => table.distance(fallen, friend) === null);

/** Those who are named as `near` a casualty count as near each other too. */
export const shakeAmong = (who: Fighter, near: readonly Fighter[]): Task =>
  shake({ who: who.id, friends: near.filter((other) => other !== who && isSteady(other)).length });

/** Two friends fit on buttons. More are ticked in a dialog. */
function nearChoices(friends: readonly Fighter[]) {
  if (friends.length > 2) return {};
  const each = friends.map((friend) => ({ label: phraseAbout("ask.isNear", friend), input: { near: [friend.id] } }));
  const both = friends.length > 1 ? [{ label: phraseOf("ask.bothNear"), input: { near: idsOf(friends) } }] : [];
  return { choices: [...each, ...both] };
}

/** Asks the GM who is near a casualty, where that can't be measured. */
export const nerve = figureStage(
  "nerve",
  {},
  {
    input: group({ near: list(figureId()) }),
    lasts: "round",
    costless: true,
    offers(table, fallen) {
      const friends = unmeasured(table, fallen);
      if (friends.length === 0) return [];
      const [prompt, pass] = [phraseAbout("ask.nerve", fallen), phraseOf("ask.nobodyNear")];
      return [{ who: GM, prompt, pass, ...nearChoices(friends), ...(!table.seen(friends).length && { unseen: true }) }];
    },
    restsOn: (_, fallen) => [groundAbout(isDown(fallen.state), "notDown", fallen)],
    targets: (table, fallen) => ({ near: unmeasured(table, fallen) }),
    answer(table, fallen, _, input) {
      const friends = shakenBy(table, fallen);
      const near = findAll(table, input.near);
      for (const each of near) if (!friends.includes(each)) forbid(table, "notShaken", each);
      return near.map((who) => shakeAmong(who, near));
    },
  },
);

/** The tests that the latest casualties cause, with `next` before any question about them. Empty if nobody has fallen. */
export function nerveTasks(table: NecromundaTable, next: readonly Task[] = []): Task[] {
  const fallen = table.members(({ casualty }) => casualty);
  if (fallen.length === 0) return [];
  const tests = fallen.flatMap((who) => {
    who.state.casualty = false;
    const near = friendsWithin(table, who, NERVE_RANGE);
    return shakenBy(table, who).flatMap((friend) => (near.includes(friend) ? shake({ who: friend.id }) : []));
  });
  return [...tests, ...next, ...fallen.map(({ id }) => nerve({ who: id }))];
}

/** For harm that no fighter's action ends after. */
export const afterCasualties = task("afterCasualties", {}, (table) => nerveTasks(table));

/** For whatever else the table decides should shake a fighter. */
export const nerveTest = action(
  group({ modifier: whole(-MOST_FRIENDS, MOST_FRIENDS) }),
  (table, who, { modifier }) => {
    if (!isInAction(who.state)) forbid(table, "out", who);
    if (who.state.broken) forbid(table, "brokenAlready", who);
    return [coolTest(who, steadyingFriends(table, who) + modifier)];
  },
  { anytime: true },
);

// One whole turn of each rule set, in which every figure acts and every question is answered.
import { randomBytes } from "node:crypto";
import { Figure } from "../../src/rules/core/index.ts";
import { tft } from "../../src/rules/tft/index.ts";
import { handOf, planOf, seal } from "../../src/rules/tft/public.ts";
import { Failure } from "../failure.ts";

const waitingCard = (gm) =>
  gm.run(() =>
    game.messages.contents
      .slice(-60)
      .map(({ id }) => game.psionics.card(id))
      .find((card) => card?.wait),
  );

/** `inputFor` gives an answer, or nothing to pass. */
async function answerAll(gm, inputFor = () => null) {
  for (let card; (card = await waitingCard(gm));) {
    const [{ who }] = card.wait.offers;
    const input = inputFor(card.wait.stage, who);
    if (!(await (input ? gm.answer(card.id, who, input) : gm.pass(card.id, who)))) {
      throw new Failure(`${card.wait.stage} could not be answered: ${await gm.notifications()}`);
    }
  }
}

async function act(gm, actor, action, input) {
  if (!(await gm.act(actor, action, input))) throw new Failure(`${action} was refused: ${await gm.notifications()}`);
}

const current = (gm) => gm.run(() => game.combats.contents[0].combatant?.actor.uuid);

/** Its attack is one that needs no touch and hits one mind. */
async function planFor(gm, { uuid }, target, decoy, turn) {
  const items = await gm.run(
    (uuid) => fromUuidSync(uuid).items.map((item) => ({ ...item.toObject(), id: item.id })),
    uuid,
  );
  const own = items.map(({ id, name, type, system }) => ({
    id,
    name,
    kind: type.slice(3).toLowerCase(),
    state: system,
  }));
  const { attacks, defences } = handOf(new Figure(tft, { id: uuid, name: "", state: {}, items: own }));
  const choice = {
    attack: attacks.find(({ name }) => name === "Mental Stab"),
    target,
    decoys: [decoy],
    defence: defences[0],
  };
  return planOf(uuid, turn, choice, () => randomBytes(16).toString("hex"));
}

/** Each psion attacks another, with a decoy, and defends. Each of the others strikes a fellow. */
export async function playFantasyTrip({ gm }, { psychics, others }, turn) {
  const after = (figures, at) => figures[(at + 1) % figures.length].uuid;
  await gm.newRound("tft");
  const plans = new Map();
  for (const [at, psion] of psychics.entries()) {
    plans.set(psion.uuid, await planFor(gm, psion, after(psychics, at), after(others, at), turn));
    await act(gm, psion.uuid, "plan", seal(plans.get(psion.uuid)));
  }
  await act(gm, "tft", "nextTurn");
  function inputFor(stage, who) {
    if (stage === "retreat") return { follow: false };
    return stage === "battle" ? { x: 4 } : { secret: plans.get(who)[stage === "defend" ? "defence" : "attack"] };
  }
  for (let uuid; await answerAll(gm, inputFor), (uuid = await current(gm));) {
    const at = others.findIndex((other) => other.uuid === uuid);
    if (at < 0) await act(gm, "tft", "nextTurn");
    else if ((await gm.state(uuid)).fallen) await act(gm, uuid, "standUp");
    else await act(gm, uuid, "strike", { target: after(others, at) });
  }
}

/** Each psychic uses a power, which every enemy psychic lets pass, and each figure ends its turn where it has one. */
export async function playOther({ gm }, { psychics, others }, script) {
  await gm.newRound(script.id);
  await answerAll(gm);
  const left = new Map([...psychics, ...others].map((figure) => [figure.uuid, figure]));
  while (left.size) {
    const hero = left.get(await current(gm)) ?? [...left.values()][0];
    left.delete(hero.uuid);
    const at = psychics.indexOf(hero);
    if (at >= 0) {
      const { action, input, dice } = script.contest({ hero, rival: psychics[at ^ 1] });
      if (!(await gm.act(hero.uuid, action, input, dice))) throw new Failure(`${action}: ${await gm.notifications()}`);
      await answerAll(gm);
    }
    if (script.rules.turns && (await current(gm)) === hero.uuid) await act(gm, hero.uuid, "endTurn");
    await answerAll(gm);
  }
}

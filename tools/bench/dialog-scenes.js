// Each rule set's dialogs at the largest ordinary input, among a score of figures.
const CROWD = 20;
const full = (value) => ({ value, max: value });
const from = (pack, names) => names.map((name) => `${pack}/${name}`);
const uuids = (actors) => actors.map(({ uuid }) => uuid);

/** `count` copies of an actor, with their items' ids. */
async function crowdOf({ table }, data, count = CROWD - 1) {
  const first = await table.actor(data);
  const made = await table.gm.run(
    async ([id, count]) => {
      const source = game.actors.get(id).toObject();
      const copies = Array.from({ length: count }, (_, at) => ({ ...source, _id: null, name: `${source.name} ${at}` }));
      return (await Actor.createDocuments(copies)).map(({ uuid }) => uuid);
    },
    [first.id, count - 1],
  );
  return [first, ...made.map((uuid) => ({ ...first, uuid }))];
}

/** Three targets resist, and the bonus goes to the effect, which sets two endless rolls against each other. */
async function torg(stage, script) {
  const { table, open, time } = stage;
  const skills = { psionicManipulation: { adds: 10 } };
  const hero = await table.actor({ from: script.hero.from, system: { skills } });
  const foes = await crowdOf(stage, script.rival);
  const power = hero.items["Thought Scan"];
  const item = `${hero.uuid}.Item.${power}`;
  const base = { difficulty: 30, strain: 30, effect: 20, duration: 10, radius: 5 };
  await table.gm.update(item, { system: { bonusTo: "effect", resistedBy: "willpower", build: { base } } });
  await open(hero, "use", { power, targets: uuids(foes.slice(0, 3)) });
  await open(hero, "roll", { trait: "mind", difficulty: 40 });

  await table.gm.update(item, { system: { build: { base: { difficulty: 50 } } } });
  const builder = await table.gm.sheet(item);
  await builder.locator("[data-page=suggest]").click();
  await builder.locator("[data-run=accept][data-all=true]").click();
  await table.settled();
  await time("Suggest, to a difficulty", builder);
  await builder.locator("[data-field=goal]").selectOption("percent");
  await builder.locator("[data-field=percent]").waitFor();
  await time("Suggest, to a chance", builder);
}

/** An area attack catches seven. */
async function tft(stage, script) {
  const { table, open, answer } = stage;
  const { gm } = table;
  const hero = await table.actor({ from: "tft-actors/The Grey Abbot" });
  const foes = await crowdOf(stage, { from: "tft-actors/Abbey Guard" }, CROWD - 2);
  const rival = await table.actor(script.hero);
  await open(hero, "test", { attribute: "iq", dice: 12 });
  await open(hero, "wills", { target: rival.uuid, extra: 4 });
  await open(hero, "strike", { target: rival.uuid, dodging: true });
  await gm.newRound("tft");
  await gm.closeWindows();
  await open(hero, "plan", { attack: hero.items["Psychic Blast"], target: rival.uuid });
  await open(hero, "plan", { attack: hero.items["Cruel Crush"], target: rival.uuid }, "plan, Cruel Crush");
  const plan = async ({ uuid }, input) => {
    await gm.run((given) => void game.psionics.act(...given, { dialog: true }), [uuid, "plan", input]);
    await gm.press(gm.prompt().locator("[data-action=submit]"));
  };
  await plan(hero, { attack: hero.items["Area Blast"], target: foes[0].uuid });
  await plan(rival, {});
  const waiting = async () => (await gm.cards()).findLast(({ wait }) => wait);
  for (let move = 0, card; (card = await waiting())?.wait.stage !== "battle" && move < CROWD; move++) {
    if (!card) await gm.act("tft", "nextTurn");
    else if (card.wait.stage === "aim")
      await gm.answer(card.id, card.wait.offers[0].who, { caught: uuids(foes.slice(1, 7)) });
    else await gm.press(gm.card(card.id).locator("[data-psionics=answer]").first());
  }
  await answer((await waiting()).id, "battle");
}

/** Twice the fuel that three dice can give. With as much Wisdom, no attack could hit. */
async function sw(stage, script) {
  const { table, open, answer } = stage;
  const { gm } = table;
  const system = { strength: full(36), constitution: full(36), wisdom: full(12) };
  const hero = await table.actor({ ...script.hero, system });
  const rival = await table.actor({ ...script.rival, system });
  const traveller = await table.actor({ ...script.hero, system, items: ["sw-powers/Astral Projection"] });
  const [foe] = await crowdOf(stage, { from: "sw-actors/Toll Ogre", system }, CROWD - 3);
  const reading = { power: hero.items["Mind Reading"], target: rival.uuid };
  await open(hero, "attack", { target: rival.uuid }, "attack, in a duel");
  await open(hero, "attack", { target: rival.uuid, toEnd: true }, "attack, to the end");
  await open(hero, "attack", { target: foe.uuid }, "attack, on a non-psychic");
  await open(hero, "strike", { target: foe.uuid });
  await open(hero, "use", reading);
  await open(hero, "save");
  const used = await gm.act(hero.uuid, "use", reading, [20]);
  await answer(used, "resist");
  await gm.pass(used, rival.uuid);
  await open(hero, "concentrate");
  await gm.act(traveller.uuid, "use", { power: traveller.items["Astral Projection"] }, [20]);
  await open(traveller, "astralSpell");
  await answer(await gm.act(hero.uuid, "damage", { points: 1 }), "hold");
  await answer(await gm.act(rival.uuid, "attack", { target: hero.uuid }), "strikeBack");
}

/** Twelve power dice against twelve, and ten fighters down and broken in the End phase. */
async function necromunda(stage, script) {
  const { table, open, answer } = stage;
  const { gm } = table;
  const system = { mastery: 10, pool: full(12) };
  const hero = await table.actor({ ...script.hero, system });
  const rival = await table.actor({ ...script.rival, system });
  const fighter = "necromunda-actors/Dredge";
  await crowdOf(stage, { from: fighter }, CROWD / 2 - 2);
  await crowdOf(stage, { from: fighter, system: { status: "seriouslyInjured", broken: true } }, CROWD / 2);
  const [targets, target, weapon] = [[rival.uuid], rival.uuid, hero.items["Scrap Pistol"]];
  await open(hero, "manifest", { power: hero.items["Gaze of Death"], targets });
  await open(hero, "shoot", { targets });
  await open(hero, "fight", { target });
  await open(hero, "charge", { target });
  await gm.update(`${hero.uuid}.Item.${weapon}`, { "system.outOfAmmo": true });
  await open(hero, "reload", { weapon });
  await open(hero, "test", { stat: "willpower" });
  await open({ uuid: "necromunda" }, "endPhase");
  const cast = await gm.act(hero.uuid, "manifest", { power: hero.items.Fly, count: 2 }, [4, 5]);
  await answer(cast, "disrupt");
  await gm.pass(cast, rival.uuid);
  const dice = [1, 1, ...Array(8).fill(2)];
  const surge = await gm.act(hero.uuid, "manifest", { power: hero.items.Fly, count: 10 }, [...dice, 5, 5]);
  await gm.pass(surge, hero.uuid);
  await answer(surge, "surge");
}

/** An Ork with 100 power points deals 24 dice among six powers, one of them a contest, and as many dispel. */
async function netepic(stage, script) {
  const { table, open, answer } = stage;
  const system = { mastery: 4, powerPoints: 100, dice: full(24) };
  const items = from("netepic-powers", ["Mind Blast", "Purge Psyker", "Energy Pulse"]);
  const hero = await table.actor({ ...script.rival, system, items });
  const rival = await table.actor({ ...script.rival, name: "Rival", system: { ...system, side: "blue" } });
  await crowdOf(stage, { from: "netepic-actors/Ork Boyz" }, CROWD - 2);
  const targetOf = (power) => (power === hero.items["Waaaargh!"] ? hero : rival).uuid;
  const order = (power, dice) => ({ power, dice, target: targetOf(power), distance: 40, point: "" });
  await open(hero, "activate", { powers: Object.values(hero.items).map((power) => order(power, 4)) });
  const powers = [order(hero.items["Weirdboy's Bolt"], 12)];
  await answer(await table.gm.act(hero.uuid, "activate", { powers }, Array(12).fill(6)), "dispel");
}

export const SCENES = { torg, tft, sw, necromunda, netepic };

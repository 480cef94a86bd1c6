import { mention, range, refuse, signed } from "../../../rules/core";
import type { NecromundaRules } from "../../../rules/necromunda";
import type { Memory } from "../../../rules/necromunda/agenda";
import { poolSize, type Attempt } from "../../../rules/necromunda/dice/power-dice";
import { isWithin } from "../../../rules/necromunda/fighters/sides";
import { found, idsOf, word, type Fighter, type Table } from "../../../rules/necromunda/game";
import {
  advisedCount,
  disruptOdds,
  disruptTable,
  manifestOdds,
  manifestTable,
  standsOdds,
} from "../../../rules/necromunda/odds";
import {
  attemptOf,
  canLink,
  knownAs,
  objectionTo,
  targetsWanted,
  type Aim,
  type Known,
} from "../../../rules/necromunda/powers/casting";
import { DISRUPT_RANGE, enemyPsykers, type Duel } from "../../../rules/necromunda/powers/disrupt";
import { surgeAttempt, surgePowers, type Perils } from "../../../rules/necromunda/powers/perils";
import { giftsOf, hasSkill } from "../../../rules/necromunda/stats";
import { t } from "../../i18n";
import { seesOdds, type Bar, type PromptScreen, type PromptView } from "../../windows";
import { currentViewer } from "../../world";
import { powerTags } from "../tags";
import { DEFENCES, perilsTable, shotChart, testChart } from "./charts";
import { actorOf, attackerStats, byName, sightingView } from "./combat";

type Aiming = Aim & { power: string };
type Casting = Aiming & { count: number; modifier: number; ownList: boolean; disrupters: string[] };
type AimView = PromptView<NecromundaRules, Aiming, Memory<Perils> | undefined>;

/** Kept in the memo, because the odds are worked on a table that hides a borrowed psyker's items. */
const powerIn = ({ memo }: Pick<AimView, "memo">): Known =>
  (memo.power as Known | undefined) ?? refuse("refusal.noItem");

function lookUp(view: AimView): Known | undefined {
  const item = view.figure?.findItem("power", view.input.power);
  return view.memory?.given.cast?.power ?? (item && knownAs(item));
}

/** Those who could be meant. Other objections wait for the refusal, which says why and lets the GM overrule. */
function targetsFor(view: AimView): Fighter[] {
  const power = lookUp(view);
  const { table, targeted } = view;
  if (!power || targetsWanted(power)[1] === 0) return [];
  const unfit = ["notSelf", "notEnemy", "notFriend", "notPet", "targetOut"];
  return byName(table.inPlay()).filter((other) => {
    if (other === view.figure) return false;
    return targeted.includes(other) || !unfit.includes(objectionTo(table, actorOf(view), power, other) ?? "");
  });
}

const linksFor = (view: AimView): Fighter[] =>
  view.figure && hasSkill(view.figure, "psychicLink")
    ? view.table.inPlay().filter((other) => currentViewer.knows(other.id) && canLink(actorOf(view), other))
    : [];

function adjustAim(view: AimView, path: string): void {
  const { input } = view;
  const power = (view.memo.power = lookUp(view));
  if (!path) input.link = "";
  if (!power) return;
  const [fewest, most] = targetsWanted(power);
  const fitting = idsOf(targetsFor(view)).filter(currentViewer.knows);
  input.targets = most ? input.targets.filter((id) => fitting.includes(id)).slice(-most) : [];
  if (fewest && fitting.length === 1) input.targets = fitting;
}

function aimContext(view: AimView) {
  const power = lookUp(view);
  if (!power) return {};
  const attack = power.steps.find(({ kind }) => kind === "attack");
  const aimed = targetsWanted(power)[1] > 0;
  const links = aimed ? linksFor(view).filter(({ id }) => currentViewer.knows(id)) : [];
  return {
    tags: powerTags(power),
    text: view.figure?.findItem("power", power.id)?.state.description,
    uuid: `${view.figure?.id}.Item.${power.id}`,
    perils: perilsTable(power),
    aimed,
    unaimed: aimed && targetsWanted(power)[0] === 0 && `necromunda.unaimed.${power.target}`,
    scenery: power.target === "loose" && view.input.targets.length === 0,
    sighting: attack && sightingView(view, attack.profile),
    links: links.length > 0 && [
      { value: "", label: t("necromunda.noLink") },
      ...links.map(({ id, name }) => ({ value: id, label: name })),
    ],
  };
}

const rollingStep = (view: AimView) => powerIn(view).steps.find(({ kind }) => kind === "attack" || kind === "test");

function effectCharts(view: AimView) {
  const { table, input } = view;
  const step = rollingStep(view);
  const [target] = found(table, input.targets);
  if (!step || !target) return [];
  const shot = { ...input, who: actorOf(view).id, profile: step.profile, origin: input.link };
  return [step.kind === "test" ? testChart(target, step) : shotChart(table, actorOf(view), target, shot)];
}

const aiming = {
  template: "necromunda/manifest",
  width: 480,
  candidates: (view: AimView) => ({ targets: targetsFor(view) }),
  guess: {
    paths(view: AimView, figure: string) {
      const step = rollingStep(view);
      if (figure !== actorOf(view).id) return step?.kind === "test" ? [`stats.${step.stat}`] : DEFENCES;
      return ["stats.willpower", ...(step?.kind === "attack" ? attackerStats(step.profile) : [])];
    },
    about: (view: AimView) => [actorOf(view).id, ...(rollingStep(view) ? view.input.targets.slice(0, 1) : [])],
  },
};

const inReach = (table: Table, who: Fighter) =>
  enemyPsykers(table, who).filter((enemy) => isWithin(table, who, enemy, DISRUPT_RANGE) !== false);

/** The enemy psyker in reach who holds the most dice. */
function threatTo(table: Table, who: Fighter, power: Known): Fighter | undefined {
  const enemies = power.action === "pregame" ? [] : inReach(table, who).filter(({ id }) => currentViewer.knows(id));
  return enemies.sort((a, b) => b.state.pool.value - a.state.pool.value)[0];
}

function castBars(attempt: Attempt, count: number, against: number): Bar[] {
  const { success, perils } = manifestOdds(attempt, count);
  return [
    { label: word("odds.success"), chance: success, tone: "good" },
    ...(against ? [{ label: word("odds.stands"), chance: standsOdds(attempt, count, against) }] : []),
    { label: word("odds.perils"), chance: perils, tone: "bad" },
  ];
}

const castingView = ({ id }: Fighter, { willpower, difficulty, concentrated }: Attempt) =>
  currentViewer.observes(id) && {
    needs: willpower + difficulty,
    willpower,
    difficulty: signed(difficulty),
    concentrated,
  };

type CastView = PromptView<NecromundaRules, Casting, undefined>;

function stakes(view: CastView, table: Table) {
  const power = powerIn(view);
  const who = table.figure(actorOf(view).id);
  const { state, stored } = actorOf(view);
  const held = power.action === "pregame" ? poolSize(giftsOf(state, stored.items)) : state.pool.value;
  const threat = threatTo(table, who, power);
  return { held, threat, against: threat?.state.pool.value ?? 0, attempt: attemptOf(who, power, view.input.modifier) };
}

function advised(view: CastView, table: Table): number {
  const { attempt, held, against } = stakes(view, table);
  return advisedCount(manifestTable(attempt, held, against));
}

const manifest: PromptScreen<NecromundaRules, Casting, undefined> = {
  ...aiming,
  title: (view) => lookUp(view)?.name ?? word("actions.manifest"),
  candidates: (view) => ({
    targets: targetsFor(view),
    disrupters: view.isGM && view.figure ? enemyPsykers(view.table, view.figure) : [],
  }),
  initial(view) {
    view.memo.power = lookUp(view);
    return { count: view.memo.power && seesOdds() ? advised(view, view.table) : 1 };
  },
  adjust(view, path) {
    adjustAim(view, path);
    if (path === "ownList") view.input.disrupters = idsOf(inReach(view.table, actorOf(view)));
  },
  context(view) {
    const { attempt, threat, against } = stakes(view, view.table);
    return {
      ...aimContext(view),
      casting: castingView(actorOf(view), attempt),
      threat: threat && word("odds.threat", { who: mention(threat), count: against }),
      options: true,
      correctable: view.isGM && enemyPsykers(view.table, actorOf(view)).length > 0,
    };
  },
  picker: (view) => ({
    field: "count",
    counts: range(1, stakes(view, view.table).held),
    chances: (count, table) => (({ attempt, against }) => castBars(attempt, count, against))(stakes(view, table)),
    best: (table) => advised(view, table),
  }),
  odds: (view) => ({ charts: effectCharts(view) }),
};

const surge: PromptScreen<NecromundaRules, Aiming, Memory<Perils>> = {
  ...aiming,
  initial: ({ memory: { given }, figure }) => given.cast?.aim ?? { power: figure && surgePowers(figure)[0]?.id },
  adjust: adjustAim,
  context: (view) => ({
    ...aimContext(view),
    casting: lookUp(view) && castingView(actorOf(view), surgeAttempt(actorOf(view), powerIn(view), view.memory.given)),
    choices: !view.memory.given.cast && surgePowers(actorOf(view)).map(({ id, name }) => ({ value: id, label: name })),
  }),
  odds(view) {
    const { count } = view.memory.given;
    const [who, power] = [actorOf(view), powerIn(view)];
    const attempt = surgeAttempt(who, power, view.memory.given);
    const bars = castBars(attempt, count, threatTo(view.table, who, power)?.state.pool.value ?? 0);
    return { charts: [{ label: word("odds.free", { count }), bars }, ...effectCharts(view)] };
  },
};

type DisruptView = PromptView<
  NecromundaRules,
  { count: number; caster?: string; held?: string },
  Memory<Duel> | undefined
>;

/** From the card, or from the sheet for a maintained power. */
function duelIn({ memory, table, input }: DisruptView): { name: string; total: number } | undefined {
  return memory?.given ?? table.find(input.caster ?? "")?.state.maintained.find(({ id }) => id === input.held);
}

const bestDisrupt = (view: DisruptView) =>
  advisedCount(disruptTable(duelIn(view)?.total ?? 0, view.figure?.state.pool.value ?? 0));

const disrupt: PromptScreen<NecromundaRules, DisruptView["input"], DisruptView["memory"]> = {
  template: "necromunda/disrupt",
  width: 480,
  initial: (view) => ({ count: seesOdds() ? bestDisrupt(view) : 1 }),
  context: (view) => ({ held: !view.memory && duelIn(view), who: mention(actorOf(view)), perils: perilsTable() }),
  picker: (view) => ({
    field: "count",
    counts: range(1, actorOf(view).state.pool.value),
    chances(count) {
      const { success, perils } = disruptOdds((duelIn(view) ?? refuse("necromunda.no.powerGone")).total, count);
      return [
        { label: word("odds.disrupts"), chance: success, tone: "good" },
        { label: word("odds.perils"), chance: perils, tone: "bad" },
      ];
    },
    best: () => bestDisrupt(view),
  }),
};

export const psychicPrompts = { manifest, surge, disrupt };

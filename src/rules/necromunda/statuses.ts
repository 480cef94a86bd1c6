import { flagSwitch, type StatusSwitch } from "../core";
import { isFit, setFitness } from "./campaign/fitness";
import { UNFIT } from "./campaign/record";
import type { Effect, FighterState, Status } from "./figure";
import { hasNoToughness, turnOf } from "./stats";

const POSTURES = ["engaged", "pinned", "seriouslyInjured", "outOfAction"] as const;
const CONDITIONS = [
  "broken",
  "insane",
  "blaze",
  "possessed",
  "concentrating",
  "concussed",
  "disarmed",
  "bottled",
] as const;
export const STATUSES = [
  ...POSTURES,
  ...CONDITIONS,
  ...UNFIT,
  "webbed",
  "maintaining",
  "afflicted",
  "warded",
  "controlled",
];

const afflicts = ({ amount }: Effect) => amount < 0;
const wards = ({ kind }: Effect) => kind === "ward";

export function statusesOf(state: FighterState): string[] {
  const { status, maintained, effects } = state;
  return [
    ...(status === "active" || (status === "engaged" && state.defeated) ? [] : [status]),
    ...CONDITIONS.filter((condition) => state[condition]),
    ...UNFIT.filter((fitness) => state.fitness === fitness),
    ...(state.webbed && status === "seriouslyInjured" ? ["webbed"] : []),
    ...(maintained.length ? ["maintaining"] : []),
    ...(effects.some(afflicts) ? ["afflicted"] : []),
    ...(effects.some(wards) ? ["warded"] : []),
    ...(turnOf(state)?.by ? ["controlled"] : []),
  ];
}

const posture = (status: Status): StatusSwitch<FighterState> => ({
  on(state) {
    if (!isFit(state)) return;
    if (state.status === "active" && status !== "engaged") state.foes = [];
    state.status = status;
  },
  off(state) {
    // With no Toughness left, a fighter would go straight out again.
    if (status === "outOfAction" && (hasNoToughness(state) || !isFit(state))) return;
    state.status = status !== "engaged" && state.foes.length ? "engaged" : "active";
  },
});

const unfit = (fitness: FighterState["fitness"]): StatusSwitch<FighterState> => ({
  on: (state) => setFitness(state, fitness),
  off: (state) => setFitness(state, "fit"),
});

const removing = (which: (effect: Effect) => boolean): StatusSwitch<FighterState> => ({
  off: (state) => void (state.effects = state.effects.filter((effect) => !which(effect))),
});

export const statusSwitches: Record<string, StatusSwitch<FighterState>> = {
  ...Object.fromEntries(POSTURES.map((status) => [status, posture(status)])),
  ...Object.fromEntries(CONDITIONS.map((condition) => [condition, flagSwitch(condition)])),
  ...Object.fromEntries(UNFIT.map((fitness) => [fitness, unfit(fitness)])),
  webbed: {
    on: (state) => void Object.assign(state, { webbed: true, status: "seriouslyInjured" }),
    off: (state) => void Object.assign(state, { webbed: false, status: "active" }),
  },
  maintaining: { off: ({ maintained }) => maintained.map(({ id }) => ({ action: "release", input: { held: id } })) },
  afflicted: removing(afflicts),
  warded: removing(wards),
  controlled: { off: () => [{ action: "endActivation" }] },
};

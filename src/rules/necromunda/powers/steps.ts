import { equal, signed } from "../../core";
import { task, told, type Subject, type Task, type Tasks } from "../agenda";
import { area } from "../combat/area";
import { bestow, curse, effectOf, grantActions, heal, modify } from "./lasting-effects";
import { isArea, type Cast } from "./casting";
import { endPower, inflict, reckon, takeOut } from "../fighters/conditions";
import { found, tell, word, type Fighter, type Table } from "../game";
import { forceOf, strike, wounds } from "../combat/hits";
import { bolt, move } from "./pushes";
import type { Step } from "../items";
import { rolled } from "../dice/rerolls";
import { shoot } from "../combat/shooting";
import { isWithin, othersThan } from "../fighters/sides";
import { onTable } from "../stats";
import { test, type Tested } from "../dice/tests";
import { d3 } from "../charts";

/** A power partway through its steps. */
interface Working extends Subject, Tested {
  cast: Cast;
  targets: string[];
  at: number;
}

const amountOf = ({ amount, plus }: Step, { cast, shortfall = 0 }: Working) =>
  amount + { none: 0, margin: cast.margin, shortfall }[plus];

function applies({ when }: Step, { failed, targets, who }: Working): boolean {
  return {
    always: true,
    landed: failed !== false,
    resisted: failed === false,
    self: targets[0] === who,
    other: targets[0] !== who,
  }[when];
}

function perform(table: Table, psyker: Fighter, who: Fighter, cast: Cast, step: Step, amount: number): Tasks {
  const by = psyker.id;
  switch (step.kind) {
    case "hit":
      return [strike({ ...forceOf(psyker, step.profile), who: who.id, from: by, count: Math.max(1, amount) })];
    case "wound":
      return [wounds(who.id, amount, by)];
    case "status":
      inflict(table, who, step.status);
      return step.status === "broken" ? [bolt({ who: who.id })] : [];
    case "modifier":
      return [modify({ who: who.id, effect: effectOf(table, cast, step, "modifier", amount), orStat: step.orStat })];
    case "token":
      return bestow(table, who, effectOf(table, cast, step, step.token, amount));
    case "heal":
      return [heal({ who: who.id, by, amount })];
    case "actions":
      return grantActions(table, psyker, who, cast, amount, step.pinAfter);
    case "ammo":
      return [curse({ who: who.id, by })];
    case "note":
      return tell(table, "note", who, { text: step.text.replaceAll("{amount}", `${amount}`) });
  }
}

/** Plays one step, and hands on to the next. An attack takes its targets together, and other steps one by one. */
const steps: (given: Working) => Task = rolled("steps", (table, psyker, working: Working) => {
  const { cast, targets, at, failed, shortfall } = working;
  const step = cast.power.steps[at];
  if (!step) return;
  const here = steps({ who: psyker.id, cast, targets, at, failed, shortfall });
  const next = told(here, { at: at + 1 });
  if (step.kind !== "attack" && targets.length > 1) return targets.map((id) => told(here, { targets: [id] }));
  if (step.kind === "zone" || !applies(step, working)) return [next];
  const chosen = step.on === "psyker" ? [psyker.id] : targets;
  if (step.kind === "attack") {
    return [
      shoot({ ...cast.aim, who: psyker.id, targets: chosen, origin: cast.aim.link, profile: step.profile, next }),
    ];
  }
  const [target] = found(table, chosen);
  const isScenery = step.kind === "move" && cast.power.target === "loose" && chosen.length === 0;
  if (!isScenery && !(target && (onTable(target.state) || cast.power.target === "pets"))) return [next];
  if (target && step.kind === "test") {
    const beat = step.opposed ? cast.total : 0;
    return [test({ who: target.id, stat: step.stat, bonus: amountOf(step, working), beat, rival: psyker.id, next })];
  }
  const scored = (face: number) => (step.die === "d3" ? d3(face) : face);
  const apply = (_: unknown, face: number): Task[] => {
    const amount = amountOf(step, working) + scored(face);
    const { collision, ledge, profile } = step;
    const shove = { who: psyker.id, moved: target?.id ?? "", inches: Math.max(0, amount), large: cast.aim.large };
    const done =
      target && step.kind !== "move"
        ? perform(table, psyker, target, cast, step, amount)
        : move(table, psyker, { ...shove, step: { collision, ledge, profile } });
    return [...(done || []), next];
  };
  if (step.die === "none") return apply([], 0);
  const plus = amountOf(step, working);
  const label = word(`roll.${step.die}`, { step: word(`step.${step.kind}`), plus: plus ? signed(plus) : "" });
  return {
    label,
    rival: cast.power.nature === "harmful" ? target?.id : undefined,
    worth: ([face = 0]) => scored(face),
    apply,
  };
});

function zoneOf(table: Table, psyker: Fighter, working: Working) {
  const step = working.cast.power.steps.find(({ kind }) => kind === "zone");
  if (!step) return null;
  const radius = Math.max(0, amountOf(step, working)) / 2;
  const differs = (other: Fighter) => isWithin(table, psyker, other, radius) === !working.targets.includes(other.id);
  const corrected = isArea(working.cast.power)
    ? othersThan(table, psyker)
        .filter(differs)
        .map(({ id }) => id)
    : [];
  tell(table, `zone.${step.zone}`, psyker, { radius, diameter: 2 * radius });
  return { kind: step.zone, radius, corrected, profile: step.profile };
}

const settle = task("settle", (table, psyker) => reckon(table, psyker));

/** Casting a continuous power again on the same targets replaces it, unless that would weaken it. */
const takeHold = task("takeHold", (table, psyker, working: Working) => {
  const { cast, targets } = working;
  const { id, total, disruptable, power } = cast;
  if (power.oncePerTarget) for (const { state } of found(table, targets)) state.game.spent.push(`on ${power.mark}`);
  if (power.continuous) {
    const old = psyker.state.maintained.find((held) => held.power === power.id && equal(held.targets, targets));
    if (old && old.total > total) return tell(table, "stronger", psyker, { power: power.name });
    if (old) endPower(table, psyker, old, true);
    const { name, absorbing } = power;
    const zone = zoneOf(table, psyker, working);
    psyker.state.maintained.push({
      id,
      power: power.id,
      name,
      total,
      disruptable,
      absorbing,
      targets,
      tried: cast.tried ?? [],
      zone,
    });
  }
  return [steps(working), settle({ who: psyker.id })];
});

/** What a power does. One that is `turned` strikes its own psyker, whatever its range or template. */
export const takeEffect = task(
  "takeEffect",
  (table, psyker, { cast, turned }: Subject & { cast: Cast; turned?: boolean }) => {
    const { power, aim } = cast;
    const working = { who: psyker.id, cast, targets: aim.targets, at: 0 };
    table.heading("necromunda.named", { name: power.name });
    if (turned) {
      const pointBlank = { ...aim, cover: "none" as const, large: false, hitModifier: 0 };
      return [takeHold({ ...working, cast: { ...cast, aim: pointBlank }, targets: [psyker.id] })];
    }
    if (!isArea(power)) return [takeHold(working)];
    const centre = table.find(aim.link) ?? psyker;
    const reach = {
      centre,
      radius: power.target === "template" ? 0 : power.range,
      enemiesOnly: power.target === "enemies",
      named: aim.targets,
    };
    return [area(table, psyker, power.name, reach, takeHold(working))];
  },
);

/** Pets whose summoning came to nothing stay off the table. */
export function dismissPets(table: Table, { power, aim }: Cast): void {
  if (power.target === "pets") for (const pet of found(table, aim.targets)) takeOut(table, pet, "petLeaves");
}

import { decimal, group, list, maybe, mention, sum, text, type Localizable } from "../../core";
import { question, task, type Subject, type Task } from "../agenda";
import { disengage, pin } from "../fighters/conditions";
import { found, tell, word, type Fighter, type Table } from "../game";
import { forceOf, pinned, strike } from "../combat/hits";
import { choice, type Step } from "../items";
import { rolled } from "../dice/rerolls";
import { boonOf, isProne, onTable, statOf } from "../stats";
import { test, type Tested } from "../dice/tests";
import { fallOf, momentum, telekinesis, type Force } from "../charts";

export const run = rolled("run", (table, who, { why }: Subject & { why: "flames" | "cover" }) => ({
  count: 2,
  label: word("roll.run"),
  worth: (faces) => (why === "cover" ? sum(faces) : 0),
  apply: (faces) => tell(table, `runs.${why}`, who, { inches: sum(faces) }),
}));

/** A Broken fighter makes for cover, unless held in close combat. */
export const bolt = task("bolt", (table, who) => {
  const { state } = who;
  if (!onTable(state) || state.status === "engaged") return;
  if (isProne(state)) return tell(table, "runs.crawls", who, { inches: statOf(state, "movement") / 2 });
  return [run({ who: who.id, why: "cover" })];
});

/** A model, or with no `moved` a piece of scenery, that the psyker `who` sends across the table. */
export interface Shove extends Subject {
  moved: string;
  inches: number;
  large: boolean;
  step: Pick<Step, "collision" | "ledge" | "profile">;
}

function impact(who: Fighter, { step, inches, large }: Shove, travelled = inches): Force {
  if (step.collision === "momentum") return momentum(travelled, large);
  return step.collision === "distance" ? { strength: inches, damage: 1 } : forceOf(who, step.profile);
}

const atLedge = task(
  "atLedge",
  (table, who, { failed, height, others }: Subject & Tested & { height: number; others: string[] }) => {
    if (!failed) return pin(table, who);
    tell(table, "falls", who, { height }, "bad");
    const fall = fallOf(height);
    return [who.id, ...others].flatMap((id) => [pinned({ who: id }), ...(fall ? [strike({ ...fall, who: id })] : [])]);
  },
);

const nameOf = (table: Table, id: string): Localizable => found(table, [id]).map(mention)[0] ?? word("scenery");

const collision = question("collision", {
  input: group({
    outcome: choice("outcome", ["collision", "ledge"]),
    others: list(text()),
    travelled: maybe(decimal(0, 200)),
    height: decimal(0, 200),
  }),
  offers(table, who, { moved, step }: Shove) {
    const prompt = word(step.ledge ? "ask.collisionOrLedge" : "ask.collision", { who: nameOf(table, moved) });
    return [{ who: who.id, prompt, pass: word("ask.clear") }];
  },
  answer(table, who, shove, { outcome, others, travelled, height }): Task[] {
    const { moved, step, inches } = shove;
    if (outcome === "ledge" && step.ledge) {
      const [target] = found(table, [moved]);
      if (target && boonOf(target.state, "aloft")) return [pinned({ who: moved })];
      return [test({ who: moved, stat: "initiative", rival: who.id, next: atLedge({ who: moved, height, others }) })];
    }
    table.say("necromunda.say.collides", { who: nameOf(table, moved) });
    const force = impact(who, shove, Math.min(travelled ?? inches, inches));
    return found(table, [moved, ...others]).flatMap(({ id }) => [
      ...(step.collision === "momentum" ? [] : [pinned({ who: id })]),
      ...(step.collision === "none" ? [] : [strike({ ...force, who: id })]),
    ]);
  },
});

export function move(table: Table, psyker: Fighter, given: Shove): Task[] {
  const { moved, step, large } = given;
  const shove = step.collision === "momentum" ? { ...given, inches: telekinesis(given.inches, large).inches } : given;
  const { inches } = shove;
  const forced = step.collision !== "none" || step.ledge;
  table.say(forced ? "necromunda.say.shoved" : "necromunda.say.moves", { who: nameOf(table, moved), inches });
  if (!inches) return [];
  for (const target of found(table, [moved])) disengage(table, target);
  if (step.collision !== "none") {
    const { strength, damage } = impact(psyker, shove);
    tell(table, "impact", psyker, { strength, damage }, "quiet");
  }
  return forced ? [collision(shove)] : [];
}

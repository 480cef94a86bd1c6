// One attack by each of several figures, on one card. Each is its rule set's ordinary action.
import type { Makers } from "../define";
import type { Rolling } from "../dice";
import type { Figure } from "../figure";
import { checkFinished } from "../open-cards";
import { mention, phrase } from "../phrase";
import { startWork, type ActionCall } from "../play";
import { Refusal, refusalOf, refuse, refuseIncomplete } from "../refusal";
import { scratchTable } from "../scratch";
import { figureId, flag, group, list, text } from "../shapes";
import { REMINDERS, type Sender, type Table } from "../table";
import { number, type TaskData } from "../task-shapes";
import { tasksFrom, type Tasks } from "../tasks";
import type { FigureData } from "../world";
import type { PartyRules } from "./party-rules";
import type { PartyGame } from "./shapes";

const partFields = {
  targets: list(text()),
  /** Its place in the mob. */
  place: number(),
  /** None of them could attack by the rules, and the user went on all the same. */
  forced: flag(),
};
type Part = TaskData<typeof partFields>;

/** Whoever answers a question on the way, the rest of the mob attacks by the same rules. */
const senderFor = (sender: Sender, { forced }: Part): Sender => ({
  ...sender,
  overrule: forced,
  confirmed: forced ? "all" : [REMINDERS],
});

/** With no map, a GM numbers figures by hand or duplicates them. */
export const mobName = (name: string): string => name.replace(/( \(Copy\)| \(\d+\)| #?\d+){1,20}$/, "");

/** Whether two figures are of one mob unless the user says otherwise: their names differ only in number, and both or neither are hidden. */
export const areOfOneMob = (one: FigureData, other: FigureData): boolean =>
  mobName(one.name) === mobName(other.name) && one.hidden === other.hidden;

export function mobAction<G extends PartyGame>({ action, figureTask }: Makers<G>, party: PartyRules<G>) {
  const standing = (table: Table<G>, figures: readonly Figure<G>[]) =>
    figures.filter((each) => !each.state.defeated && party.isStanding(table, each));

  function sidesOf(table: Table<G>, figure: Figure<G>) {
    const all = standing(table, table.inPlay());
    const isEnemy = (other: Figure<G>) => other !== figure && party.areEnemies(figure, other);
    return {
      attackers: all.filter((each) => !isEnemy(each) && table.sender.mayAnswer(each.id, "mobAttack")),
      targets: all.filter(isEnemy),
    };
  }

  /** The nearest first. Where that can't be told, the mob spreads itself over its targets in turn. */
  function targetsInOrder(table: Table<G>, member: Figure<G>, { targets, place }: Part): Figure<G>[] {
    const left = standing(table, table.findAll(targets));
    const first = place % left.length;
    return [...left.slice(first), ...left.slice(0, first)]
      .map((target) => ({ target, distance: table.distance(member, target) ?? Number.MAX_VALUE }))
      .sort((a, b) => a.distance - b.distance)
      .map(({ target }) => target);
  }

  function begin(table: Table<G>, actor: string, call: ActionCall) {
    party.beforeAttack?.(table, table.figure(actor));
    return tasksFrom(startWork(table, { ...call, actor }));
  }

  /** The first attack that a member may make, or why it may make none. Null if no target is left. */
  function attackBy(table: Table<G>, member: Figure<G>, part: Part) {
    let first: Refusal | null = null;
    for (const target of targetsInOrder(table, member, part)) {
      for (const call of party.attacksOn(table, member, target)) {
        const trial = scratchTable(table, senderFor(table.sender, part));
        const refusal = refusalOf(() => begin(trial, member.id, call).next());
        if (!refusal) return { target, call };
        first ??= refusal;
      }
      first ??= new Refusal(phrase("party.refusal.unarmed", { who: mention(member), target: mention(target) }));
    }
    return first;
  }

  const finish = figureTask("mobPartEnds", {}, (table, member) => party.afterAttack?.(table, member));

  const attack = figureTask("mobPart", partFields, function* (table, member, part): Rolling<Tasks> {
    const chosen = standing(table, [member]).length ? attackBy(table, member, part) : null;
    const who = mention(member);
    if (!chosen || chosen instanceof Refusal) {
      table.heading("party.card.holdsBack", { who }, { tone: "quiet", folds: true });
      if (chosen) table.show({ kind: "text", text: chosen.reason, tone: "warn", only: member.id });
      return;
    }
    const { sender, title } = table;
    for (const each of [member, chosen.target]) table.expose(each);
    table.heading("party.card.attacks", { who, target: mention(chosen.target) }, { folds: true });
    table.sender = senderFor(sender, part);
    const tasks = yield* begin(table, member.id, chosen.call);
    Object.assign(table, { sender, title });
    return [...tasks, finish({ who: member.id })];
  });

  return action(
    group({ attackers: list(figureId()), targets: list(figureId()) }),
    (table, figure, input) => {
      const sides = sidesOf(table, figure);
      const named = (ids: readonly string[]) => [...new Set(ids)].map((id) => table.figure(id));
      const members = input.attackers.length
        ? named(input.attackers)
        : sides.attackers.filter(({ stored }) => areOfOneMob(figure.stored, stored));
      const targets = standing(table, input.targets.length ? named(input.targets) : table.seen(sides.targets));
      if (members.length === 0) refuseIncomplete("party.refusal.noMob");
      if (targets.length === 0) refuseIncomplete("party.refusal.noEnemy");
      for (const member of members) {
        if (!table.sender.mayAnswer(member.id, "mobAttack")) refuse("refusal.notYours", { who: mention(member) });
        checkFinished(table, member);
      }

      const initiativeOf = (member: Figure<G>) => party.initiativeOf?.(table, member) ?? 0;
      members.sort((a, b) => initiativeOf(b) - initiativeOf(a));
      const ids = targets.map(({ id }) => id);
      const partOf = ({ id }: Figure<G>, place: number, forced = false) => ({ who: id, targets: ids, place, forced });
      let refusal: Refusal | undefined;
      const forced = members.every((member, place) => {
        const chosen = attackBy(table, member, partOf(member, place));
        return chosen instanceof Refusal && (refusal ??= chosen);
      });
      if (forced && refusal) table.raise(refusal.reason, refusal.firmness);
      return members.map((member, place) => attack(partOf(member, place, forced)));
    },
    { targets: sidesOf, aiming: () => [{ target: "targets" }] },
  );
}

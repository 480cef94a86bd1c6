import type { Figure } from "../figure";
import type { ActionCall } from "../play";
import type { Table } from "../table";
import type { Work } from "../tasks";
import type { PartyGame } from "./shapes";

/** What the shared actions need from a rule set. */
export interface PartyRules<G extends PartyGame> {
  /** Refuses a figure that can't use an ability or kit now, and counts its action if it `takesAction`. It rolls nothing. */
  beginUse(table: Table<G>, figure: Figure<G>, takesAction: boolean): void;
  /** What is left of that action once the item has done its work. */
  endUse?(table: Table<G>, figure: Figure<G>, takesAction: boolean): Work;
  /** The total of an item's dice, which is at least 1, in whatever the rule set counts. Each says what it did. */
  damage(table: Table<G>, target: Figure<G>, points: number, from: string): Work;
  heal(table: Table<G>, target: Figure<G>, points: number): Work;

  /** Says what a figure's new experience lets it do. */
  afterAward?(table: Table<G>, figure: Figure<G>): void;

  /** It is still in the fight, so it may join a mob's attack or be the target of one. */
  isStanding(table: Table<G>, figure: Figure<G>): boolean;
  areEnemies(one: Figure<G>, other: Figure<G>): boolean;
  /** The ordinary actions by which one of a mob could attack a target, best first. It takes the first that isn't refused. */
  attacksOn(table: Table<G>, member: Figure<G>, target: Figure<G>): readonly ActionCall[];
  /** For a rule set with an order of action: the highest of a mob attacks first. */
  initiativeOf?(table: Table<G>, member: Figure<G>): number;
  /** These begin and end each member's part, as an activation does. The first may refuse, and rolls nothing. */
  beforeAttack?(table: Table<G>, member: Figure<G>): void;
  afterAttack?(table: Table<G>, member: Figure<G>): Work;
}

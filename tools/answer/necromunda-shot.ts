import { endingAt, flag, maybe, oddsOf, Sandbox, whole, type Chance, type Values } from "../../src/rules/core";
import { necromunda } from "../../src/rules/necromunda";
import { endings } from "../../src/rules/necromunda/endings";

export const shotFields = {
  ballisticSkill: whole(1, 20, 4),
  strength: whole(1, 30, 3),
  ap: whole(-6, 6),
  damage: whole(0, 20, 1),
  rapidFire: whole(0, 6),
  shock: flag(),
  toughness: whole(1, 20, 3),
  wounds: whole(1, 50),
  save: maybe(whole(2, 6)),
};

export const HARMS = ["unhurt", "hurt", "serious", "out"] as const;

/** The exact chance of each harm to a fresh target of one Shoot action. Any other ending leaves it unhurt. */
export function shotOdds(given: Values<typeof shotFields>): Map<string, Chance> {
  const { ballisticSkill, strength, ap, damage, rapidFire, shock, toughness, wounds, save } = given;
  const sandbox = new Sandbox(necromunda);
  const profile = { strength, ap, damage, rapidFire, traits: { shock } };
  sandbox.add("shooter", { stats: { ballisticSkill } }, [
    { id: "gun", name: "Gun", kind: "weapon", state: { profile } },
  ]);
  sandbox.add("target", { stats: { toughness }, wounds: { value: wounds, max: wounds }, save });
  const call = { action: "shoot", actor: "shooter", input: { weapon: "gun", targets: ["target"] } };
  const odds = oddsOf(sandbox, call, endings, { steps: 1e9 });
  return odds.chancesBy((end) => {
    const ending = endingAt(endings, end, "target", "shooter");
    return HARMS.find((harm) => harm === ending) ?? "unhurt";
  });
}

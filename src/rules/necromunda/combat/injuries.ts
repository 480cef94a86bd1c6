// What a hit does once it has wounded and not been saved. Each task here is about the fighter who is hit.
import { list, number, oneOf, optional, sum, text, type Tasks } from "../../core";
import { INJURIES, injuryDice, injuryOf, type Injury } from "../charts";
import { hopeToMiss, rollTask } from "../dice/rerolls";
import { fleshWound, injureSeriously, takeOut } from "../fighters/conditions";
import type { Fighter, NecromundaTable } from "../game";
import { phraseAbout, phraseOf, say } from "../lines";
import { hasSkill, isInAction, statOf } from "../stats";
import { hitShape, isPoison, type Hit } from "./hit";

function applyInjuries(table: NecromundaTable, who: Fighter, injuries: readonly Injury[]): void {
  if (injuries.includes("out")) return takeOut(table, who);
  for (const injury of injuries) if (injury === "flesh") fleshWound(table, who);
  if (injuries.includes("serious")) injureSeriously(table, who);
}

const pulverise = rollTask(
  "pulverise",
  { injuries: list(oneOf(INJURIES, "")), from: optional(text()) },
  (table, who, { injuries, from }) =>
    hopeToMiss({
      label: phraseOf("roll.pulverise"),
      needs: Math.min(6, statOf(who.state, "toughness")),
      rival: from,
      apply: (crushed) =>
        applyInjuries(table, who, crushed ? injuries.with(injuries.indexOf("flesh"), "serious") : injuries),
    }),
);

const injure = rollTask("injure", { hit: hitShape, count: number() }, (table, who, { hit, count }) =>
  !isInAction(who.state)
    ? []
    : {
        count,
        label: phraseAbout("roll.injury", who),
        rival: hit.from,
        alike: { face: injuryOf },
        worth: (faces) => -sum(faces.map((face) => INJURIES.indexOf(injuryOf(face)))),
        apply(faces) {
          const injuries = faces.map(injuryOf);
          const crushable = hit.traits?.pulverise && injuries.includes("flesh") && !injuries.includes("out");
          return crushable
            ? [pulverise({ who: who.id, injuries, from: hit.from })]
            : applyInjuries(table, who, injuries);
        },
      },
);

function rollInjuries(table: NecromundaTable, who: Fighter, hit: Hit, count: number): Tasks {
  const fatal = (["melta", "sever"] as const).find((trait) => hit.traits?.[trait]);
  return fatal ? takeOut(table, who, fatal) : [injure({ who: who.id, hit, count })];
}

export function takeDamage(table: NecromundaTable, who: Fighter, hit: Hit): Tasks {
  if (hit.traits?.web) return injureSeriously(table, who, { webbed: true });
  if (isPoison(hit.traits)) return rollInjuries(table, who, hit, 1);
  const { wounds } = who.state;
  const dice = injuryDice(wounds.value, hit.damage);
  const count = dice > 1 && hasSkill(who, "trueGrit") ? dice - 1 : dice;
  wounds.value = Math.max(0, wounds.value - hit.damage);
  say(table, "damage", who, { count: hit.damage }, "bad");
  table.report({ type: "damaged", figure: who.id, amount: hit.damage });
  return count ? rollInjuries(table, who, hit, count) : [];
}

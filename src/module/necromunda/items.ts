import type { NecromundaRules } from "../../rules/necromunda";
import type { PowerStep } from "../../rules/necromunda/items";
import { t } from "../i18n";
import type { Screens } from "../windows";

const AMOUNT = ["amount", "die", "plus"];

/** The fields that bear on a step, beside its kind, its condition and whom it is on. */
function fieldsOf(step: PowerStep): string[] {
  const armed = step.token === "weapon" ? ["text", "profile"] : step.token === "unarmed" ? ["profile"] : [];
  return {
    note: ["text", ...AMOUNT],
    test: ["stat", "amount", "opposed"],
    attack: ["profile"],
    hit: [...AMOUNT, "profile"],
    wound: AMOUNT,
    status: ["status"],
    modifier: ["stat", "orStat", ...AMOUNT],
    heal: AMOUNT,
    actions: [...AMOUNT, "pinAfter"],
    move: [...AMOUNT, "collision", "ledge", ...(step.collision === "profile" ? ["profile"] : [])],
    zone: ["zone", "amount", "plus", ...(step.zone === "sanctuary" ? ["profile"] : [])],
    token: ["token", ...(["reroll", "ward", "machinery"].includes(step.token) ? AMOUNT : armed)],
    ammo: [],
  }[step.kind];
}

export const items: Screens<NecromundaRules>["items"] = {
  power: {
    width: 600,
    height: 680,
    template: "necromunda/power",
    use: ({ id }) => ({ action: "manifest", input: { power: id } }),
    context: ({ item }) => ({
      steps: item.state.steps.map((step, at) => ({
        at,
        number: at + 1,
        hint: t(`necromunda.stepHint.${step.kind}`),
        paths: ["kind", ...(step.kind === "zone" ? [] : ["when", "on"]), ...fieldsOf(step)].map(
          (field) => `steps.${at}.${field}`,
        ),
      })),
    }),
  },
  weapon: {
    use: ({ id, state }) => ({ action: state.profile.traits.melee ? "fight" : "shoot", input: { weapon: id } }),
  },
  skill: { height: 400 },
};

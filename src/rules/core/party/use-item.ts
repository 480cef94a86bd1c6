// Using a plain ability, or a piece of kit.
import type { Makers } from "../define";
import { rollTotal, type Rolling } from "../dice";
import type { Figure } from "../figure";
import { mention, phrase, signed } from "../phrase";
import { refuse, refuseIncomplete } from "../refusal";
import { figureId, flag, group, itemId, list, oneOf, text } from "../shapes";
import type { ItemBase } from "../stored";
import type { Table } from "../table";
import { checkRange } from "../targeting";
import { number } from "../task-shapes";
import type { Tasks } from "../tasks";
import { spendUse, usesSpent } from "./daily-uses";
import type { PartyRules } from "./party-rules";
import type { ItemEffect, PartyGame } from "./shapes";

interface Usable {
  name: string;
  state: ItemEffect & ItemBase;
}

/** As "2d6+1". Empty for no dice and nothing added. */
export const diceFormula = ({ count, sides, plus }: ItemEffect["dice"]): string =>
  count ? `${count}d${sides}${plus ? signed(plus) : ""}` : `${plus || ""}`;

/** Healing with nobody named is for the figure itself. */
function targetsOf<G extends PartyGame>(table: Table<G>, figure: Figure<G>, item: Usable, ids: readonly string[]) {
  const { does, range } = item.state;
  const targets = [...new Set(ids)].map((id) => table.figure(id));
  if (does === "damage" && targets.length === 0) refuseIncomplete("party.refusal.noTarget", { item: item.name });
  for (const target of range === null ? [] : targets) {
    const tooFar = (distance: number) =>
      phrase("party.refusal.tooFar", { item: item.name, who: mention(target), distance, range: range ?? 0 });
    checkRange(table, figure, target, { range: range ?? 0, tooFar });
  }
  return does === "heal" && targets.length === 0 ? [figure] : targets;
}

const aimingOf = (item: Usable | undefined) => [item?.state.range == null ? {} : { range: item.state.range }];

export function itemActions<G extends PartyGame>({ action, figureTask }: Makers<G>, party: PartyRules<G>) {
  const takeEffect = figureTask(
    "itemEffect",
    { does: oneOf(["damage", "heal"], ""), points: number(), from: text() },
    (table, target, { does, points, from }) => party[does](table, target, points, from),
  );
  const endUse = figureTask("itemUsed", { takesAction: flag() }, (table, figure, { takesAction }) =>
    party.endUse?.(table, figure, takesAction),
  );

  function* use(table: Table<G>, figure: Figure<G>, item: Usable, targets: readonly Figure<G>[]): Rolling<Tasks> {
    const { dice, does, description, takesAction } = item.state;
    const data = { who: mention(figure), item: item.name, targets: targets.map(mention) };
    table.title = phrase("party.card.text", { text: item.name });
    table.say(targets.some((each) => each !== figure) ? "party.card.usesOn" : "party.card.uses", data);
    if (description) table.say("party.card.text", { text: { html: description } }, { tone: "quiet" });
    table.report({ type: "itemUsed", figure: figure.id, item: item.name });
    const formula = diceFormula(dice);
    const label = phrase("party.card.text", { text: formula });
    const total = dice.plus + (yield* rollTotal(dice.count, dice.sides, label, does === "show" ? () => 0 : undefined));
    if (dice.count) table.verdict("party.card.total", { total });
    const effects =
      does === "show" || !formula
        ? []
        : targets.map(({ id }) => takeEffect({ who: id, does, points: Math.max(1, total), from: figure.id }));
    return [...effects, endUse({ who: figure.id, takesAction })];
  }

  const targets = (table: Table<G>) => ({ targets: table.inPlay() });

  const useAbility = action(
    group({ ability: itemId("ability"), targets: list(figureId()) }),
    (table, figure, input) => {
      const ability = figure.item("ability", input.ability);
      const { usesADay, takesAction } = ability.state;
      const left = (usesADay ?? Infinity) - usesSpent(figure.state, ability.id, table.time);
      if (left <= 0) table.forbid("party.refusal.noUses", { who: mention(figure), item: ability.name });
      const chosen = targetsOf(table, figure, ability, input.targets);
      party.beginUse(table, figure, takesAction);
      if (usesADay !== null && left > 0) spendUse(figure.state, ability.id, table.time);
      return use(table, figure, ability, chosen);
    },
    {
      variants: (_, figure) => figure.items("ability").map(({ id }) => ({ ability: id })),
      targets,
      aiming: (_, figure, { ability }) => aimingOf(figure.findItem("ability", ability)),
    },
  );

  const useKit = action(
    group({ kit: itemId("kit"), targets: list(figureId()) }),
    (table, figure, input) => {
      const kit = figure.item("kit", input.kit);
      if (kit.state.quantity < 1) refuse("party.refusal.noneLeft", { who: mention(figure), item: kit.name });
      const chosen = targetsOf(table, figure, kit, input.targets);
      party.beginUse(table, figure, kit.state.takesAction);
      if (kit.state.usedUp) kit.state.quantity--;
      return use(table, figure, kit, chosen);
    },
    {
      variants: (_, figure) => figure.items("kit").map(({ id }) => ({ kit: id })),
      targets,
      aiming: (_, figure, { kit }) => aimingOf(figure.findItem("kit", kit)),
    },
  );

  return { useAbility, useKit };
}

// The dialogs and item sheets that every rule set with a party has.
import {
  areOfOneMob,
  isOutByRule,
  phrase,
  type Figure,
  type Item,
  type PartyGame,
  type PartyTypes,
} from "../../rules/core";
import { actorOf } from "../world/identity";
import { controls } from "../world/rights";
import type { ActionPrompt, PromptScreen, PromptView, Screens } from "./screens";

type Member = Figure<PartyGame>;
type Aimed = { targets: string[] };

const { compare } = new Intl.Collator(undefined, { numeric: true });
const byName = (figures: readonly Member[]) => figures.toSorted((a, b) => compare(a.name, b.name));
const idsOf = (figures: readonly Member[]) => figures.map(({ id }) => id);
const isPlayers = (id: string): boolean => actorOf(id)?.hasPlayerOwner === true;

const award: ActionPrompt<PartyTypes, "award"> = {
  template: "shared/award",
  submit: "party.award",
  start: () => null,
  uncompared: ["figures"],
  initial({ table }) {
    const isAlive = ({ state }: Member) => !isOutByRule(table.rules, state);
    return { figures: idsOf(table.findAll(table.world.all().filter(isPlayers)).filter(isAlive)) };
  },
  // Rank and file, and those who are in no encounter while there is one, would bury the party.
  shortlist({ table, input }, _, figures) {
    const members = new Set(table.world.inPlay());
    const isListed = ({ id }: Member) => input.figures.includes(id) || (members.has(id) && !actorOf(id)?.isToken);
    const listed = byName(figures.filter((each) => isPlayers(each.id) || isListed(each)));
    return listed.sort((a, b) => Number(isPlayers(b.id)) - Number(isPlayers(a.id)));
  },
};

const commands = ({ id }: Member) => controls(game.user, id, "mobAttack");

const mobAttack: ActionPrompt<PartyTypes, "mobAttack"> = {
  uncompared: ["attackers", "targets"],
  bystanders: ({ attackers, targets }) => [...attackers, ...(targets.length > 1 ? targets : [])],
  shortlist: (_, path, figures) => byName(figures).filter((each) => path !== "attackers" || commands(each)),
  initial({ table, figure, targeted }) {
    if (!figure) return {};
    const { attackers = [], targets = [] } = table.rules.actions.mobAttack?.targets?.(table, figure.id, {}) ?? {};
    const chosen = targets.filter((target) => targeted.includes(target));
    return {
      attackers: idsOf(byName(attackers).filter((each) => commands(each) && areOfOneMob(figure.stored, each.stored))),
      targets: idsOf(byName(chosen.length ? chosen : table.seen(targets))),
    };
  },
};

function useScreen<Input extends Aimed>(
  itemOf: (view: PromptView<PartyTypes, Input>) => Item<PartyGame, "ability" | "kit"> | undefined,
): PromptScreen<PartyTypes, Input, unknown> {
  return {
    template: "shared/use-item",
    submit: "party.use",
    title: (view) => itemOf(view)?.name ?? phrase("party.use"),
    context(view) {
      const item = itemOf(view);
      return { description: item?.state.description, uuid: `${view.figure?.id}.Item.${item?.id}` };
    },
    // What only shows a total is aimed at nobody, unless the user has targeted someone.
    shortlist: (view, _, figures) =>
      byName(figures).filter((each) => itemOf(view)?.state.does !== "show" || view.targeted.includes(each)),
  };
}

/** A dialog has room for guesses at only so many figures. */
const MOST_GUESSED = 3;

/** A rule set's screens, with these wherever it has none of its own. */
export function withParty(own: Screens): Screens {
  const guess = {
    paths: own.attackGuess ?? [],
    about: ({ input }: { input: Aimed }) => input.targets.slice(0, MOST_GUESSED),
  };
  const shared: Pick<Screens<PartyTypes>, "actions" | "items"> = {
    actions: {
      award,
      mobAttack: { ...mobAttack, guess },
      useAbility: useScreen(({ figure, input }) => figure?.findItem("ability", input.ability)),
      useKit: useScreen(({ figure, input }) => figure?.findItem("kit", input.kit)),
    },
    items: {
      ability: { template: "shared/usable", use: ({ id }) => ({ action: "useAbility", input: { ability: id } }) },
      kit: { template: "shared/usable", use: ({ id }) => ({ action: "useKit", input: { kit: id } }) },
    },
  };
  const { actions, items }: Record<keyof typeof shared, object> = shared;
  return { ...own, actions: { ...actions, ...own.actions }, items: { ...items, ...own.items } };
}

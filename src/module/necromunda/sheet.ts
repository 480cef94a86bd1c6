import { mention } from "../../rules/core";
import type { NecromundaRules } from "../../rules/necromunda";
import { armName } from "../../rules/necromunda/combat/melee";
import { powersKnown } from "../../rules/necromunda/dice/power-dice";
import { written } from "../../rules/necromunda/dice/tests";
import { areFriends } from "../../rules/necromunda/fighters/sides";
import type { Fighter } from "../../rules/necromunda/game";
import { STATS, TESTED, type Stat } from "../../rules/necromunda/items";
import { attemptOf } from "../../rules/necromunda/powers/casting";
import { armsOf, giftsOf, statOf, turnOf } from "../../rules/necromunda/stats";
import { t } from "../i18n";
import { gaugeView, poolView, whoView, type SheetScreen, type SheetView } from "../windows";
import { currentViewer } from "../world";
import { barOn, deedsOf, runs, turnButton, turnState } from "./buttons";
import { effectTag, powerTags, profileTags } from "./tags";

type View = SheetView<NecromundaRules>;

const button = (view: View, action: string, input: object, name: string) => ({
  ...view.button(action, input),
  why: view.editable ? barOn(view, action, input, name) : "",
});

function statline(view: View) {
  const { state } = view.figure;
  const cell = (name: string, path: string, suffix = "") => ({ path, suffix, short: t(`necromunda.short.${name}`) });
  const cells = STATS.map((stat) => {
    const now = statOf(state, stat);
    const name = t(`necromunda.stat.${stat}`);
    return {
      ...cell(stat, `stats.${stat}`, written(stat, 0).slice(1)),
      now: now === state.stats[stat] ? "" : written(stat, now),
      test: (TESTED as Stat[]).includes(stat) && {
        ...view.button("test", { stat }),
        hint: t("necromunda.title.test", { stat: name }),
      },
    };
  });
  return [...cells.slice(0, 5), cell("wounds", "wounds.max"), ...cells.slice(5), cell("save", "save", "+")];
}

function powers(view: View) {
  const { figure } = view;
  return figure.items("power").map(({ id, name, img, state }) => {
    const { willpower, difficulty } = attemptOf(figure, state);
    const deed = button(view, "manifest", { power: id }, name);
    return { id, name, img, deed, needs: willpower + difficulty, tags: powerTags(state), text: state.description };
  });
}

function weapons(view: View) {
  const { figure } = view;
  const usable = armsOf(figure);
  const carried = figure.items("weapon").map(({ id, name, img, state }) => ({ id, name, img, ...state, item: true }));
  const others = usable.filter((arm) => !figure.findItem("weapon", arm.id));
  return [...carried, ...others].map((arm) => ({
    ...arm,
    label: armName(arm),
    tags: profileTags(arm.profile),
    stowed: !usable.some(({ id }) => id === arm.id),
    deed: view.button(arm.profile.traits.melee ? "fight" : "shoot", { weapon: arm.id }),
  }));
}

/** The powers that enemies maintain, and that this psyker could still Disrupt this round. */
function openToDisrupt(view: View) {
  const { table, figure } = view;
  const casters = figure.state.mastery ? table.inPlay(({ maintained }) => maintained.length > 0) : [];
  return casters
    .filter((caster) => currentViewer.knows(caster.id) && !areFriends(table, figure, caster))
    .flatMap((caster) =>
      caster.state.maintained
        .filter(({ disruptable, tried }) => disruptable && !tried.includes(figure.id))
        .map(({ id, name, total }) => ({
          name,
          total,
          who: mention(caster),
          deed: button(view, "disrupt", { caster: caster.id, held: id }, name),
        })),
    );
}

function ongoing(view: View) {
  const { table, figure } = view;
  const { maintained, effects } = figure.state;
  const tagsOf = (cast: string) => effects.filter((effect) => effect.cast === cast).map(effectTag);
  const held = maintained.map(({ id, name, total, disruptable, targets }) => ({
    name,
    total: disruptable && total,
    tags: [
      ...tagsOf(id),
      ...targets
        .flatMap((each) => (each === figure.id || !currentViewer.knows(each) ? [] : (table.find(each) ?? [])))
        .map(mention),
    ],
    deed: view.button("release", { held: id }),
  }));
  const borne = effects.flatMap((effect, at) =>
    maintained.some(({ id }) => id === effect.cast) ? [] : [{ at, name: effect.name, tag: effectTag(effect) }],
  );
  const disrupts = view.editable ? openToDisrupt(view) : [];
  return held.length + borne.length + disrupts.length > 0 && { held, borne, disrupts };
}

const puppet = (view: View, who: Fighter) => ({
  who: whoView(who),
  left: turnState(view, who),
  deeds: deedsOf(view, who, true),
  end: turnButton(view, who),
});

export const sheet: SheetScreen<NecromundaRules> = {
  width: 700,
  height: 700,
  header: "necromunda/header",
  tabs: [
    { id: "play", template: "necromunda/play", icon: "fa-dice" },
    { id: "profile", template: "necromunda/profile", icon: "fa-id-card" },
  ],
  context(view) {
    const { figure, table, editable } = view;
    const { state } = figure;
    const known = powers(view);
    const allowed = powersKnown(giftsOf(state, figure.stored.items));
    const lent = editable ? table.inPlay((each) => turnOf(each)?.by === figure.id) : [];
    return {
      statline: statline(view),
      pool: state.mastery > 0 && poolView(state.pool),
      wounds: gaugeView(state.wounds),
      turn: { text: turnState(view, figure), button: editable && turnButton(view, figure) },
      psychic: state.mastery > 0 || known.length > 0,
      powers: known,
      known: { count: known.length, allowed, over: known.length > allowed },
      ongoing: ongoing(view),
      puppets: lent.filter((who) => currentViewer.knows(who.id)).map((who) => puppet(view, who)),
      deeds: editable && runs(figure) ? deedsOf(view, figure) : [],
      weapons: weapons(view),
      skills: figure.items("skill"),
    };
  },
};

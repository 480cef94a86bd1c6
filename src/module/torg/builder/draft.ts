import { copyOf, equal, group, validate, whole } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { balanced, changeOption } from "../../../rules/torg/builder/editing";
import { legalLedger } from "../../../rules/torg/builder/legality";
import { characterShape, type Character } from "../../../rules/torg/figure";
import { buildShape, type Build, type Share } from "../../../rules/torg/items";
import { psychicOf } from "../../../rules/torg/stats";
import { followUp, send } from "../../commands/send";
import type { Form, ItemView } from "../../windows";
import { cardsThatAre } from "../../world/message-index";

export type BuilderView = ItemView<TorgRules, "power">;

interface Desk {
  /** The latest edit, until it is stored. */
  unsaved?: Build;
  saving?: Promise<unknown>;
  standIn?: { adds: number; perception: number };
}

const standInShape = group({ adds: whole(1, 99, 3), perception: whole(0, 99, 10) });
const deskOf = ({ memo }: BuilderView) => memo as Desk;
const standInOf = (view: BuilderView) => (deskOf(view).standIn ??= copyOf(standInShape, {}));

/** Whoever has the power, or a stand-in for one in the sidebar or a compendium. */
export function characterOf(view: BuilderView): Character {
  if (view.figure) return view.figure.state;
  const { adds, perception } = standInOf(view);
  return copyOf(characterShape, { attributes: { perception }, skills: { psionicManipulation: { adds } } });
}

export const psychicIn = (view: BuilderView) => psychicOf(characterOf(view));

export const designOf = (view: BuilderView): Build =>
  deskOf(view).unsaved ?? view.item.state.draft ?? view.item.state.build;

/** Shows an edit at once and stores it as the draft, so that it outlives the window and anyone's update. */
export function redesign(view: BuilderView, edited: Build): void {
  const desk = deskOf(view);
  const build = (desk.unsaved = validate(buildShape, edited));
  const store = async () => {
    if (desk.unsaved !== build) return;
    await view.edit((state) => (state.draft = equal(build, state.build) ? null : build)).catch(console.error);
    if (desk.unsaved === build) delete desk.unsaved;
    view.redraw();
  };
  desk.saving = (desk.saving ?? Promise.resolve()).then(store);
}

/** The cards on which this power awaits the GM. */
export function proposalsOf({ figure, item }: BuilderView) {
  return cardsThatAre("waiting").flatMap((card) => {
    const about = card.actor === figure?.id && card.wait?.stage === "approve" && JSON.stringify(card.wait.memory);
    const isFor = (build: Build) => !!about && about.includes(JSON.stringify(validate(buildShape, build)));
    return about && about.includes(item.id) ? [{ card, isFor }] : [];
  });
}

export async function propose(view: BuilderView): Promise<void> {
  const build = designOf(view);
  legalLedger(build, psychicIn(view));
  await deskOf(view).saving;
  if (!view.figure) return view.edit((state) => Object.assign(state, { build, draft: null }));
  const waiting = proposalsOf(view);
  const sent = waiting.find(({ isFor }) => isFor(build))?.card;
  const offerOn = ({ wait }: { wait: { offers: readonly { id: string }[] } | null }) => wait?.offers[0]?.id ?? "";
  if (!sent) await view.act("propose", { power: view.item.id, build });
  if (!view.isGM) return;
  if (sent) await send(followUp(sent, { kind: "answer", offer: offerOn(sent), input: {} }));
  for (const { card } of waiting) if (card !== sent) await send(followUp(card, { kind: "pass", offer: offerOn(card) }));
}

export function designForms(view: BuilderView): Record<string, Form> {
  const change: Form["change"] = (edit, path) => {
    const build = copyOf(buildShape, designOf(view));
    edit(build);
    const [, at, , stat] = path.split(".");
    const id = build.options[Number(at)]?.id;
    redesign(view, id === undefined ? balanced(build) : changeOption(build, id, {}, stat as Share | undefined));
  };
  const standIn = standInOf(view);
  return {
    design: {
      shape: buildShape,
      value: designOf(view),
      labels: "torg.itemFields.power.build",
      editable: view.editable,
      change,
    },
    standIn: {
      shape: standInShape,
      value: standIn,
      labels: "torg.builder.standIn",
      editable: true,
      change: (edit) => edit(standIn),
    },
  };
}

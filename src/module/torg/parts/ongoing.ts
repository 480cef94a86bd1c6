import { phrase, timeSpan, type Localizable, type PhraseData } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { ROUND } from "../../../rules/torg/charts";
import type { TorgFigure } from "../../../rules/torg/game";
import { isSleep } from "../../../rules/torg/stats";
import { t } from "../../i18n/localize";
import type { ActionButton, View } from "../../windows";

interface Doing {
  icon: string;
  text: Localizable;
  buttons: (ActionButton & { label: string; why: string })[];
}

/** What a figure is in the middle of, each with the buttons that end it. */
export function doingsOf(view: View<TorgRules>, { id, state }: TorgFigure): Doing[] {
  const { time } = view.table;
  const { running, outbreaks, focus, under, disorientedUntil } = state;
  const left = (until: number) => timeSpan(until - time);
  const button = (label: string, action: string, input: object = {}, actor = id) => ({
    ...view.button(action, input, actor),
    label: t(`torg.doings.${label}`),
    why: view.why(action, input, actor),
  });
  const doings: Doing[] = [];
  const add = (icon: string, key: string, data: PhraseData, ...buttons: Doing["buttons"]) =>
    doings.push({ icon, text: phrase(`torg.doings.${key}`, data), buttons });

  for (const { id: power, name, difficulty } of outbreaks) {
    add(
      "outbreak",
      "outbreak",
      { name, difficulty },
      ...(view.isGM ? [button("calm", "calm", { figure: id, power }, "")] : []),
    );
  }
  if (focus) {
    const count = Math.ceil((focus.ends - time) / ROUND);
    const buttons = [button("finish", "finish"), button("giveUp", "giveUp")];
    add("concentrating", count > 0 ? "focus" : "ready", { name: focus.name, count }, ...buttons);
  }
  for (const { id: use, name, ends, effect } of running) {
    add("running", "running", { name, effect, left: left(ends) }, button("end", "end", { running: use }));
  }
  if (under) {
    const { depth, from, wakesAt } = under;
    const key = wakesAt !== null ? "waking" : time < from ? "sinking" : "under";
    const buttons = [button("wake", "wake"), button("rouse", "wake", { roused: true })];
    const data = { depth: phrase(`torg.depths.${depth}`), left: left(wakesAt ?? from) };
    add(isSleep(depth) ? "asleep" : "trance", key, data, ...(wakesAt === null ? buttons : []));
  }
  if (disorientedUntil !== null) add("disoriented", "disoriented", { left: left(disorientedUntil) });
  return doings;
}

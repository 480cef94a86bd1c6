import { phrase, timeSpan, type Phrase, type PhraseData } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { ROUND } from "../../../rules/torg/charts";
import { bleedsOutAt } from "../../../rules/torg/condition/counts";
import type { TorgFigure } from "../../../rules/torg/game";
import { depthName } from "../../../rules/torg/lines";
import { isSleep } from "../../../rules/torg/stats";
import { t } from "../../i18n";
import type { ActionButton, View } from "../../windows";
import { checkedButton } from "./buttons";

interface Row {
  /** The status whose icon it shows. */
  status: string;
  text: Phrase;
  buttons: (ActionButton & { label: string })[];
}

const labelled = (key: string, button: ActionButton) => ({ ...button, label: t(`torg.ongoing.${key}`) });

/** What a figure is in the middle of, each with the buttons that end it. */
export function ongoingView(view: View<TorgRules>, { id, state }: TorgFigure): Row[] {
  const { time } = view.table;
  const { running, outbreaks, focus, under, disorientedUntil } = state;
  const left = (until: number) => timeSpan(until - time);
  const rows: Row[] = [];
  const add = (status: string, key: string, data: PhraseData, buttons: Row["buttons"] = []) =>
    rows.push({ status, text: phrase(`torg.ongoing.${key}`, data), buttons });

  const bleedsOut = bleedsOutAt(state, view.table.settings.healing);
  if (bleedsOut !== null) add("bleeding", "bleeding", { left: left(bleedsOut) });
  for (const { id: power, name, difficulty } of outbreaks) {
    const buttons = view.isGM ? [labelled("calm", checkedButton(view, "calm", "", { figure: id, power }))] : [];
    add("outbreak", "outbreak", { name, difficulty }, buttons);
  }
  if (focus) {
    const count = Math.ceil((focus.ends - time) / ROUND);
    add("concentrating", count > 0 ? "focus" : "ready", { name: focus.name, count }, [
      labelled("finish", checkedButton(view, "finish", id)),
      labelled("giveUp", checkedButton(view, "giveUp", id)),
    ]);
  }
  for (const { id: use, name, ends, effect } of running) {
    const button = labelled("end", checkedButton(view, "end", id, { running: use }));
    add("running", "running", { name, effect, left: left(ends) }, [button]);
  }
  if (under) {
    const { depth, from, wakesAt } = under;
    const status = isSleep(depth) ? "asleep" : "trance";
    const data = { depth: depthName(depth), left: left(wakesAt ?? from) };
    if (wakesAt !== null) add(status, "waking", data);
    else {
      add(status, time < from ? "sinking" : "under", data, [
        labelled("wake", checkedButton(view, "wake", id)),
        labelled("rouse", checkedButton(view, "wake", id, { roused: true })),
      ]);
    }
  }
  if (disorientedUntil !== null) add("disoriented", "disoriented", { left: left(disorientedUntil) });
  return rows;
}

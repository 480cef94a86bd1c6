import { mention } from "../../../rules/core";
import type { TftRules } from "../../../rules/tft";
import { isNow, owing, type TurnMark } from "../../../rules/tft/slot/stages";
import { canMake } from "../../../rules/tft/slot/showing";
import { followUp, send } from "../../commands/send";
import { t } from "../../i18n/localize";
import { confirm, notify } from "../../i18n/notify";
import type { PromptScreen } from "../../windows";
import { keptFor } from "../plans/storage";

/** Answers a stage with the card from this browser's vault. */
export const reveal = (step: "declare" | "defend" | "fizzle"): PromptScreen<TftRules, object, TurnMark> => ({
  async supply({ table, memory, card, offer, isGM, act }) {
    const place = isNow(table, memory) && owing[step](table).find(({ seat }) => seat.id === offer?.who);
    const open = card?.wait?.offers.find(({ who }) => who === offer?.who);
    if (!place || !card || !open) return {};
    const part = step === "defend" ? "defence" : "attack";
    const plan = keptFor(place.seat, part)?.plan;
    if (!plan) {
      if (!isGM) notify(t("tft.vault.missing"));
      else if (await confirm("tft.actions.replan", t("tft.vault.replace", { who: mention(place.figure) }))) {
        await act("replan", { figure: open.who }, "");
      }
      return null;
    }
    if (step !== "declare" || canMake(table, place.figure, plan.attack)) return { secret: plan[part] };
    // Every browser receives a command, so the card must not be sent for the rules to turn down.
    notify(t("tft.vault.cannotPay"), "info");
    await send(followUp(card, { kind: "pass", offer: open.id }));
    return null;
  },
});

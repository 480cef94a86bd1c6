import { tft, type TftRules } from "../../rules/tft";
import type { RuleSetModule } from "../world/registry";
import { registerMenu } from "../platform/settings";
import { onChange } from "../world/changed";
import { encountersOf } from "../world/encounters";
import { RESEND_QUERY, STORE_QUERY, storedPlansSetting } from "./plans/setting";

function playAutomaticMoves(): void {
  if (encountersOf(tft).length)
    void import("./automatic").then(({ scheduleAutomaticMoves }) => scheduleAutomaticMoves());
}

const MATRIX_MENU = {
  name: "PSIONICS.tft.settings.matrix.name",
  hint: "PSIONICS.tft.settings.matrix.hint",
  label: "PSIONICS.tft.matrix.open",
  icon: "fa-solid fa-table-cells",
};

function init(): void {
  storedPlansSetting.register();
  Object.assign(CONFIG.queries, {
    [STORE_QUERY]: async (given: unknown) => (await import("./plans/sharing")).receiveCopies(given),
    [RESEND_QUERY]: async () => (await import("./plans/sharing")).resendCopies(),
  });
  registerMenu("tftMatrix", MATRIX_MENU, async () => (await import("./matrix")).openMatrix());
  Hooks.once("ready", () => {
    onChange(playAutomaticMoves);
    playAutomaticMoves();
  });
}

export const tftModule: RuleSetModule<TftRules> = {
  rules: tft,
  screens: () => import("./screens"),
  studies: () => import("../../rules/tft/lab"),
  imports: () => import("../../rules/tft/import"),
  init,
};

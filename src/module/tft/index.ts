import { tft, type TftRules } from "../../rules/tft";
import type { RuleSetModule } from "../world/registry";
import { registerMenu } from "../platform/settings";
import { onChange } from "../world/changed";
import { encountersOf } from "../world/encounters";
import { KEEP, shelves, WANTED } from "./plans/setting";

function wakeDealer(): void {
  if (encountersOf(tft).length) void import("./automatic").then(({ wake }) => wake());
}

const openMatrix = async () => (await import("./matrix")).openMatrix();

function init(): void {
  shelves.register();
  Object.assign(CONFIG.queries, {
    [KEEP]: async (given: unknown) => (await import("./plans/sharing")).receive(given),
    [WANTED]: async () => (await import("./plans/sharing")).resend(),
  });
  const look = {
    name: "PSIONICS.tft.settings.matrix.name",
    hint: "PSIONICS.tft.settings.matrix.hint",
    label: "PSIONICS.tft.matrix.open",
    icon: "fa-solid fa-table-cells",
  };
  registerMenu("tftMatrix", look, openMatrix);
  Hooks.once("ready", () => {
    onChange(wakeDealer);
    wakeDealer();
  });
}

export const tftModule: RuleSetModule<TftRules> = {
  rules: tft,
  screens: () => import("./screens"),
  studies: () => import("../../rules/tft/lab"),
  imports: () => import("../../rules/tft/import"),
  init,
};

import { tft } from "../../rules/tft";
import { momentOf } from "../../rules/tft/turn";
import { registerMenu } from "../platform/settings";
import { onChange } from "../table/changed";
import type { Command } from "../table/command";
import { encountersOf } from "../table/encounters";
import { tableAt } from "../table/world";
import { KEEP, shelves, WANTED } from "./shelves";

/** Whispers Sense minds, and tells the tracker's button which moment it was pressed in. */
function address(command: Command): undefined {
  const { rules, move } = command;
  if (rules !== tft.id || move.kind !== "start") return;
  if (move.action === "sense" && command.mode === "public") command.mode = "gm";
  if (move.action === "nextTurn") move.input = { seen: momentOf(tableAt(tft, command)) };
}

function wakeDealer(): void {
  if (encountersOf(tft).length) void import("./dealer").then(({ wake }) => wake());
}

const openMatrix = async () => (await import("./matrix")).openMatrix();

function init(): void {
  shelves.register();
  Object.assign(CONFIG.queries, {
    [KEEP]: async (given: unknown) => (await import("./couriers")).receive(given),
    [WANTED]: async () => (await import("./couriers")).resend(),
  });
  const look = {
    name: "PSIONICS.tft.settings.matrix.name",
    hint: "PSIONICS.tft.settings.matrix.hint",
    label: "PSIONICS.tft.matrix.open",
    icon: "fa-solid fa-table-cells",
  };
  registerMenu("tftMatrix", look, openMatrix);
  Hooks.on("psionics.preCommand", address);
  Hooks.once("ready", () => {
    onChange(wakeDealer);
    wakeDealer();
  });
}

export const tftModule = {
  rules: tft,
  screens: () => import("./screens"),
  studies: () => import("../../rules/tft/lab"),
  init,
};

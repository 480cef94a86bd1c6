// What a token's move costs its figure. Its lines follow from what everyone knows, so they give no card away.
import { areTouching, dragAction, forObservers, mention, type Drag } from "../../core";
import type { Tft, TftFigure, TftTable } from "../game";
import { hexes } from "../lines";
import { noteCharge } from "../map/charges";
import { engages, standingEnemies } from "../map/engagement";
import { stepsOf } from "../map/path";
import { halfMaOf, isDown, maOf, mayMove } from "../stats";
import { actingNow, participantInTurn, phaseOf, type Participant } from "../turn/participants";
import { run } from "../turn/running";
import { actsAtDx } from "../turn/seats";
import { markDisengaged } from "./disengage";

const MOST_HEXES = 1e6;

/** Once the actions have begun, one hex isn't movement: it is a disengage, a forced retreat or the victor's following. */
function takeFreeStep(table: TftTable, { seat }: Participant, isEngaged: boolean): number {
  if (phaseOf(table) !== "acting" || seat.stepped || !(isEngaged || seat.done)) return 0;
  seat.stepped = true;
  return 1;
}

function sayOfEnemies(table: TftTable, key: string, figure: TftFigure, enemies: TftFigure[], tone?: "warn"): void {
  if (enemies.length) table.say(key, { who: mention(figure), enemies: enemies.map(mention) }, tone && { tone });
}

/** Notes where each enemy whose front hexes it enters would have it stop. Gives those who are new. */
function noteStops(table: TftTable, { figure, seat }: Participant, drag: Drag, start: number): TftFigure[] {
  const steps = table.map ? stepsOf(table.map, drag) : [];
  return standingEnemies(table, figure).filter((enemy) => {
    if (seat.stops.some(({ id }) => id === enemy.id)) return false;
    const step = steps.find(({ either }) => either.every((spot) => engages(table, enemy, spot)));
    if (step) seat.stops.push({ id: enemy.id, after: Math.min(MOST_HEXES, Math.max(0, start + step.distance)) });
    return step !== undefined;
  });
}

/** Counts the hexes, and says what they have done to the figure's engagement. */
function countMove(table: TftTable, participant: Participant, drag: Drag): void {
  const { figure, seat } = participant;
  const before = seat.moved;
  const enemies = standingEnemies(table, figure);
  const engagers = enemies.filter((enemy) => engages(table, enemy, drag.from));
  const start = before - takeFreeStep(table, participant, engagers.length > 0);
  // One who begins engaged may shift a hex.
  const unnoted = engagers.filter(({ id }) => !seat.stops.some((stop) => stop.id === id));
  seat.stops.push(...unnoted.map(({ id }) => ({ id, after: Math.max(start < before ? 0 : 1, before) })));
  const entered = noteStops(table, participant, drag, start);
  seat.moved = Math.min(MOST_HEXES, Math.max(before, start + drag.distance));

  const passed = seat.stops.filter(({ after }) => before <= after && after < seat.moved);
  const overrun = enemies.filter((enemy) => passed.some(({ id }) => id === enemy.id));
  const stopping = (those: TftFigure[]) => those.filter((enemy) => !overrun.includes(enemy));
  const left = seat.done ? [] : engagers.filter((enemy) => !areTouching(table, enemy, drag.to));
  const met = enemies.filter((enemy) => !areTouching(table, enemy, drag.from) && engages(table, figure, enemy));
  sayOfEnemies(table, "tft.move.overruns", figure, overrun, "warn");
  // At the figure's own moment, that step is its action.
  const isAction = start < before && actsAtDx(seat) && actingNow(table).some((each) => each.figure === figure);
  if (isAction && table.seen(stopping(left)).length) markDisengaged(table, participant);
  else sayOfEnemies(table, "tft.move.disengages", figure, stopping(left), "warn");
  sayOfEnemies(table, "tft.move.engaged", figure, stopping(entered));
  sayOfEnemies(table, "tft.move.engages", figure, met);
}

function checkMa(table: TftTable, { figure, seat }: Participant, before: number): void {
  const ma = mayMove(figure.state) ? maOf(figure.state) : 0;
  if (before > ma || seat.moved <= ma) return;
  const data = { who: mention(figure), moved: hexes(seat.moved), ma: forObservers(figure, ma) };
  if (mayMove(figure.state)) table.say("tft.move.overMa", data, { tone: "warn" });
  else table.say(`tft.move.${figure.state.fallen ? "fallen" : "struggling"}`, data, { tone: "warn" });
}

/** It counts only during a turn, and not for a body that is carried off. */
export const tokenMoved = dragAction<Tft>((table, figure, drag) => {
  const participant = drag.distance > 0 && !isDown(figure.state) && participantInTurn(table, figure.id);
  if (!participant) return;
  const { seat } = participant;
  const before = seat.moved;
  countMove(table, participant, drag);
  if (phaseOf(table) !== "acting") noteCharge(table, participant, drag);
  checkMa(table, participant, before);
  if (!seat.ran && seat.moved > Math.max(before, halfMaOf(figure.state))) run(table, participant);
});

import { mention } from "../../core";
import type { TftTable } from "../game";
import { armsOf, attacksBySuit } from "../gear/attacks";
import { chargeByMap } from "../map/charges";
import { standingEnemies } from "../map/engagement";
import { participants } from "./participants";
import { actsAtDx } from "./seats";

/** As the actions begin: puts first those whose best weapon is a pole weapon, if they are in or against a charge. */
export function putPolesFirst(table: TftTable): void {
  if (!table.encounter?.state.seats.some(({ charged }) => charged.length)) return;
  for (const { figure, seat, yetToAct } of participants(table)) {
    if (!yetToAct || !actsAtDx(seat) || seat.ran || figure.state.fallen) continue;
    seat.first = table.seen(standingEnemies(table, figure)).some((enemy) => {
      const [best] = chargeByMap(table, figure, enemy) === "none" ? [] : attacksBySuit(table, figure, enemy);
      return best && armsOf(figure, best).isPole;
    });
    if (seat.first) table.say("tft.turn.first", { who: mention(figure) });
  }
}

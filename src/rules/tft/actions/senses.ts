import { circleAround, clamp, figureId, group, maybe, mention, nothing, oneOf, phrase, placeArea } from "../../core";
import type { State } from "../figure";
import { action, gmAction } from "../game";
import { hexes } from "../lines";
import { areFriends, isDown, isPsion, rangeOf } from "../stats";
import { mindsInRange } from "../targets";

export const sense = action(
  nothing,
  (table, psion) => {
    if (!isPsion(psion.state)) table.forbid("tft.refusal.noPsion", { who: mention(psion) });
    if (isDown(psion.state)) table.forbid("tft.refusal.down", { who: mention(psion) });
    const whisper = { only: psion.id };
    const { sensed, measured } = mindsInRange(table, psion);
    const area = circleAround(table, psion, rangeOf(psion.state));
    if (area) placeArea(table, psion, area, "");
    const minds = sensed.map(({ name, state }) => ({
      // A friend's mind is familiar even when they are out of sight.
      friend: areFriends(state, psion.state) ? name : "",
      race: state.race,
      mind: isDown(state) ? "asleep" : state.mind,
    }));
    // The order of the list must not give away which stranger is which.
    minds.sort((a, b) => (JSON.stringify(a) > JSON.stringify(b) ? -1 : 1));
    table.say("tft.sense.minds", { count: minds.length, range: hexes(rangeOf(psion.state)) }, whisper);
    if (!minds.length) return;
    const facts = minds.map(({ friend, race, mind }) => ({
      label: friend || phrase("tft.sense.stranger"),
      value: phrase("tft.sense.mind", { race: race || phrase("tft.sense.noRace"), mind: phrase(`tft.minds.${mind}`) }),
    }));
    table.show({ kind: "facts", facts, ...whisper });
    if (!measured) table.say("tft.sense.unmeasured", {}, { ...whisper, tone: "quiet" });
  },
  { unnoticed: true, anytime: true, audience: "private" },
);

const SIGNS = ["sweat", "veins", "tremor", "shaking"] as const;

function signOf({ st, pool }: State) {
  const left = Math.min(st.value / (st.max || 1), pool.max ? pool.value / pool.max : 1);
  return SIGNS[clamp(Math.floor((1 - left) * SIGNS.length), 0, SIGNS.length - 1)];
}

/** With no sign chosen, the less ST or pool a figure has left, the plainer the sign. */
export const distress = gmAction(
  group({ figure: figureId(), sign: maybe(oneOf(SIGNS, "tft.signs")) }),
  (table, input) => {
    const figure = table.figure(input.figure);
    table.expose(figure);
    table.say(`tft.distress.${input.sign ?? signOf(figure.state)}`, { who: mention(figure) }, { tone: "warn" });
  },
  { audience: "everyone" },
);

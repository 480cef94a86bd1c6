import { group, maybe, mention, nothing, oneOf, phrase, refuse, text } from "../../core";
import { action, gmAction, type State } from "../game";
import { isDead, isDown, isPsion, rangeOf } from "../stats";

export const sense = action(
  nothing,
  (table, psion) => {
    if (!isPsion(psion.state)) table.forbid("tft.refusal.noPsion", { who: mention(psion) });
    if (isDown(psion.state)) table.forbid("tft.refusal.down", { who: mention(psion) });
    const whisper = { only: psion.id };
    const range = rangeOf(psion.state);
    const others = table.inPlay((state) => !isDead(state)).filter((figure) => figure !== psion);
    const measured = others.some((figure) => table.distance(psion, figure) !== null);
    const near = others.filter((figure) => !measured || (table.distance(psion, figure) ?? Infinity) <= range);
    const minds = near.map(({ name, state }) => ({
      // A friend's mind is familiar even when they are out of sight.
      friend: state.side !== "" && state.side === psion.state.side ? name : "",
      race: state.race,
      mind: isDown(state) ? "asleep" : state.mind,
    }));
    // The order of the list must not tell which stranger is which.
    minds.sort((a, b) => (JSON.stringify(a) > JSON.stringify(b) ? -1 : 1));
    table.say("tft.sense.reach", { count: minds.length, range }, whisper);
    const facts = minds.map(({ friend, race, mind }) => ({
      label: friend || phrase("tft.sense.stranger"),
      value: phrase("tft.sense.mind", { race: race || phrase("tft.sense.noRace"), mind: phrase(`tft.minds.${mind}`) }),
    }));
    if (facts.length) table.show({ kind: "facts", facts, ...whisper });
    if (facts.length && !measured) table.say("tft.sense.unmeasured", {}, { ...whisper, tone: "quiet" });
  },
  { unnoticed: true, audience: "private" },
);

const SIGNS = ["sweat", "veins", "tremor", "shaking"] as const;

function signOf({ st, pool }: State) {
  const left = Math.min(st.value / (st.max || 1), pool.max ? pool.value / pool.max : 1);
  return SIGNS[Math.min(3, Math.max(0, Math.floor((1 - left) * 4)))];
}

/** With no sign chosen, a worse plight shows a plainer one. */
export const distress = gmAction(
  group({ figure: text(), sign: maybe(oneOf(SIGNS, "tft.signs")) }),
  (table, input) => {
    const figure = table.find(input.figure) ?? refuse("refusal.noFigure");
    table.expose(figure);
    table.say(`tft.distress.${input.sign ?? signOf(figure.state)}`, { who: mention(figure) }, { tone: "warn" });
  },
  { audience: "everyone" },
);

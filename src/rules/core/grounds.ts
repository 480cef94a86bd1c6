// What an offer rests on. It lapses once any of that is gone.
import { GM } from "./log";
import type { Offer, OpenOffer, OpenWait } from "./offers";
import { mention, phrase, type Phrase, type PhraseData } from "./phrase";
import { unlessRefused } from "./refusal";
import { stageOf } from "./stages";
import { isDefeated } from "./statuses";
import type { Table } from "./table";
import { readMemory, type Wait } from "./tasks";
import type { Game } from "./world";

export interface Ground {
  holds: boolean;
  /** A sentence that says what has changed, for when it doesn't. */
  gone: Phrase;
}

export const ground = (holds: boolean, key: string, data?: PhraseData): Ground => ({ holds, gone: phrase(key, data) });

/** The figure hasn't been deleted. */
export const figureExists = <G extends Game>(table: Table<G>, id: string): Ground =>
  ground(table.find(id) !== undefined, "lapse.deleted");

/** The figure exists, and is neither marked Defeated nor out of play by its rule set. */
export function figureInPlay<G extends Game>(table: Table<G>, id: string): Ground {
  const figure = table.find(id);
  if (!figure) return figureExists(table, id);
  return ground(!isDefeated(table.rules, figure.state), "lapse.out", { who: mention(figure) });
}

function notReplaced<G extends Game>({ world, sender }: Table<G>, stage: string, { who, about }: Offer): Ground {
  const open = about === undefined ? [] : (world.openCards?.() ?? []);
  const own = open.findIndex(({ id }) => id === sender.card);
  const isReplaced = open.some(
    ({ wait }, at) =>
      own >= 0 &&
      at > own &&
      wait?.stage === stage &&
      wait.offers.some((each) => each.who === who && each.about === about),
  );
  return ground(!isReplaced, "lapse.replaced");
}

/** Why an offer has lapsed, if it has. `data` is the wait's memory, if that has been read already. */
export function lapseOf<G extends Game>(table: Table<G>, wait: Wait, offer: Offer, data?: unknown): Phrase | undefined {
  const stage = stageOf(table.rules, wait.stage);
  const { who } = offer;
  const asked = who === GM ? [] : [(stage.asksDefeated ? figureExists : figureInPlay)(table, who)];
  const firstGone = (grounds: readonly Ground[]) => grounds.find(({ holds }) => !holds)?.gone;
  return (
    firstGone([...asked, notReplaced(table, wait.stage, offer)]) ??
    firstGone(stage.restsOn(table, data ?? readMemory(table, wait), who))
  );
}

/** The offers that the system closes with nobody's word: those that have lapsed, and those of figures marked Defeated. */
export const offersToClose = <G extends Game>(table: Table<G>, wait: OpenWait): OpenOffer[] =>
  wait.offers.filter(
    (offer) => table.find(offer.who)?.state.defeated || unlessRefused(() => lapseOf(table, wait, offer)),
  );

import { valueAt } from "../../rules/core";
import { pause } from "./pause";

interface Dice3d {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** Dice So Nice never answers for dice that it didn't show. */
const LONGEST_THROW = 6000;

/** The flags of a message whose dice are neither thrown nor heard, as they would give away a hidden figure. */
export const UNTHROWN = { "dice-so-nice": { skip: true } };

export const isThrown = ({ isRoll, flags }: ChatMessage): boolean => isRoll && !valueAt(flags, "dice-so-nice.skip");

/** Resolves when a new message's 3D dice have landed. Null if there are none. */
export function diceLanding(message: ChatMessage): Promise<unknown> | null {
  if (!("dice3d" in game) || !message.id || !isThrown(message)) return null;
  const landed = (game.dice3d as Dice3d | undefined)?.waitFor3DAnimationByMessageID(message.id);
  return Promise.race([landed, pause(LONGEST_THROW)]);
}

/** On this tab alone. Dice So Nice has a sound of its own. */
export function playDiceSound(): void {
  if (!("dice3d" in game && game.dice3d)) void game.audio.play(CONFIG.sounds.dice, { context: game.audio.interface });
}

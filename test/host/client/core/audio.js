import { standIn } from "./boot.js";
import { strict } from "./strict.js";

/** `game.audio`. It makes no sound, and notes each file for the harness. */
export const audio = strict("game.audio", {
  interface: {},
  async play(src) {
    standIn.sounds.push(src);
  },
});

import type { SwFigure } from "../game";
import type { Power } from "../items";

const STOPPED_BY_MIND_SHIELD = ["clairaudience", "clairvoyance", "empathy", "mindReading"];

export const canBeShielded = ({ key }: Pick<Power, "key">): boolean => STOPPED_BY_MIND_SHIELD.includes(key);

export const isShielded = ({ state }: SwFigure, used: Pick<Power, "key">): boolean =>
  canBeShielded(used) && !state.defeated && state.held.some(({ power }) => power === "mindShield");

import { coreSetting } from "./settings";

/** Who may see a roll. Foundry 13 calls these roll modes, and 14 message modes. */
export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

export function chosenMode(): Mode {
  const key = game.release.generation < 14 ? "rollMode" : "messageMode";
  const chosen = coreSetting(key).replace(/roll$/, "");
  return MODES.find((mode) => mode === chosen) ?? "public";
}

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

/** A message's mode now, which Reveal to Everyone and Make Private may have changed from the one that it was `sent` in. */
export function modeOf({ whisper, blind }: ChatMessage, sent: Mode, sender: string): Mode {
  if (whisper.length === 0) return "public";
  if (blind) return "blind";
  return sent === "self" && whisper[0] === sender ? "self" : "gm";
}

/** The message fields for a mode. They are alike in both generations, unlike the calls that set them. */
export function audience(mode: Mode, sender: string): { whisper: string[]; blind: boolean } {
  const whisper = { public: [], gm: [...gmIds(), sender], blind: gmIds(), self: [sender] }[mode];
  return { whisper: [...new Set(whisper)], blind: mode === "blind" };
}

// Turns whoever a user or a macro names into the figure that the rules know.
import { isPlain, refuse } from "../../rules/core";
import { actorAt, meantBy, nameOf, selectedActors } from "./identity";

/** Those who could act for an actor: the selected ones among them, if there are any. */
export function actingFor(actor: Actor): Actor[] {
  const all = meantBy(actor);
  const selected = all.filter((each) => selectedActors().includes(each));
  return selected.length ? selected : all;
}

/** A macro's input, with each sidebar actor that it names changed for the token that stands for it. */
export function withFigures(input: unknown): unknown {
  if (Array.isArray(input)) return input.map(withFigures);
  if (isPlain(input)) return Object.fromEntries(Object.entries(input).map(([key, value]) => [key, withFigures(value)]));
  const actor = typeof input === "string" && /^(Actor|Scene\.\w+\.Token)\.\w+$/.test(input) && actorAt(input);
  if (!actor) return input;
  const [only, another] = meantBy(actor);
  return another ? refuse("refusal.severalTokens", { name: nameOf(actor) }) : (only ?? actor).uuid;
}

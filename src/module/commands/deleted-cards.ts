// A card that is deleted in mid-write is written to the end. Every tab keeps its step until then, in case it must take over.
import type { RuleSet } from "../../rules/core";
import { cardOf, statusOf, type Step } from "../world/card";
import { rulesNamed } from "../world/registry";
import type { Job } from "./automatic";
import { isTrusted } from "./play";
import { isStepWritten, writeStep } from "./write";

const unwritten = new Map<Step, RuleSet>();

export function keepUnwrittenStep(message: ChatMessage): void {
  const card = statusOf(message) === "writing" && (game.user.isGM || message.isAuthor) ? cardOf(message) : null;
  const [step, rules] = [card?.history.at(-1), rulesNamed(card?.rules ?? "")];
  if (card && step && rules && isTrusted(card, message.author)) unwritten.set(step, rules);
}

export function dropWrittenSteps(): void {
  for (const [step, rules] of unwritten) if (isStepWritten(rules, step)) unwritten.delete(step);
}

export function deletedCardJobs(mayGoOn: () => boolean): Job[] {
  dropWrittenSteps();
  return [...unwritten].map(([step, rules]) => ({
    key: `deleted:${step.id}`,
    run: () => writeStep(rules, step, mayGoOn),
  }));
}

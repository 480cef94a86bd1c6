import { entriesIn } from "../../src/rules/core/plain";
import { Refusal } from "../../src/rules/core/refusal";
import { Failure } from "../failure";
import { inRoot, namesIn } from "../project";

type Answers = Record<string, (given: object) => object>;

/** Loads only the rule set that is asked about: the file in this folder that is named by the kind's prefix. */
async function answersFor(kind: string): Promise<Answers> {
  const [prefix = ""] = kind.split(".");
  if (["index", "answer"].includes(prefix) || !namesIn(inRoot("tools", "answer")).includes(`${prefix}.ts`)) return {};
  const file: { answers?: Answers } = await import(/* @vite-ignore */ `./${prefix}.ts`);
  return file.answers ?? {};
}

/** The rules' answer to one case, `{kind, given}`. */
export async function answer(question: unknown): Promise<object> {
  const { kind, given } = entriesIn(question);
  if (typeof kind !== "string") throw new Failure('a case needs a "kind"');
  const answers = await answersFor(kind);
  const rule = Object.hasOwn(answers, kind) ? answers[kind] : undefined;
  if (!rule) throw new Failure(`there is no kind "${kind}"`);
  if (typeof given !== "object" || given === null) throw new Failure('a case needs "given", as an object');
  try {
    return rule(given);
  } catch (error) {
    if (error instanceof Refusal) return { refused: true };
    throw error;
  }
}

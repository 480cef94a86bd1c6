const NUMBER = / \((\d+)\)$/;

export const unnumbered = (name: string): string => name.replace(NUMBER, "");

/** The same names with no two alike, numbered as Foundry numbers tokens. The first to have a number keeps it. */
export function numbered(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const given = new Set<string>();
  const last = new Map<string, number>();
  return names.map((name) => {
    const keeps = counts.get(name) === 1 || (NUMBER.test(name) && !given.has(name));
    given.add(name);
    if (keeps) return name;
    const stem = unnumbered(name);
    let number = (last.get(stem) ?? 0) + 1;
    while (counts.has(`${stem} (${number})`)) number++;
    last.set(stem, number);
    return `${stem} (${number})`;
  });
}

/** Whether a token has its actor's name. A duplicate's tokens keep the original's, without Foundry's "(Copy)". */
export const isNamedAfter = (token: string, actor: string): boolean =>
  [token, unnumbered(token)].some((name) => name === actor || name === actor.replace(/( \(Copy\))+$/, ""));

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number;

const BATCH_MS = 60;
/** Node goes on compiling for about a second, and that counts as processor time. */
const [WARM_UPS, REPEATS] = [8, 15];

/** Milliseconds of processor time, which other programs disturb less than they do the clock's. */
function batch(work: () => unknown, calls: number): number {
  const start = process.cpuUsage();
  for (let call = 0; call < calls; call++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function callsFor(work: () => unknown): number {
  let calls = 1;
  while (batch(work, calls) < BATCH_MS) calls *= 2;
  return calls;
}

/** The median microseconds that each takes for a call. They take turns, so that a busy moment slows all alike. */
export function race<Name extends string>(runners: Record<Name, () => unknown>): Record<Name, number> {
  const lanes = Object.entries<() => unknown>(runners).map(([name, work]) => {
    for (let warmUp = 0; warmUp < WARM_UPS; warmUp++) callsFor(work);
    return { name, work, calls: callsFor(work), times: [] as number[] };
  });
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const { work, calls, times } of lanes) times.push((1000 * batch(work, calls)) / calls);
  }
  return Object.fromEntries(lanes.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** The standard errors either side that make a 95% range. */
export const Z = 1.96;

/** Wilson's interval, which keeps its width when a result never or always came up. */
export function estimate(count: number, trials: number): { share: number; low: number; high: number } {
  const centre = (count + (Z * Z) / 2) / (trials + Z * Z);
  const reach = (Z * Math.sqrt((count * (trials - count)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return { share: count / trials, low: count ? centre - reach : 0, high: count < trials ? centre + reach : 1 };
}

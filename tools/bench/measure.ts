/** What one part of the benchmark found. */
export interface Measured {
  /** By their keys in the JSON. */
  results: Record<string, number>;
  /** What lies behind them, for the table. */
  details: string[];
}

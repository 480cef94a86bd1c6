/** The exact odds would take more work than they may. */
export class OverBudget extends Error {}

/** Steps between pauses. */
const STRIDE = 8;

/** Counts the work of exact odds in steps. One step is one play of a task on two figures; the rest counts by its share of that time. */
export class Budget {
  spent = 0;
  private paused = 0;

  constructor(private readonly most: number) {}

  /** True when it is time to pause. */
  spend(steps: number): boolean {
    this.spent += steps;
    if (this.spent > this.most) throw new OverBudget();
    if (this.spent - this.paused < STRIDE) return false;
    this.paused = this.spent;
    return true;
  }
}

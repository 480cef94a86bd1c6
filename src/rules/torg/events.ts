export type PossibilityUse = "roll" | "counter" | "damage";

/** The events that Torg adds to the core's. `power` is the power's name. */
export type TorgEvent =
  | { type: "possibilitySpent"; figure: string; on: PossibilityUse }
  /** The figure is the power's target. */
  | { type: "resistanceRolled"; figure: string; resisted: boolean }
  /** The figure is a target that didn't resist, or couldn't. */
  | { type: "powerTookHold"; figure: string }
  /** A roll for its own sake against a difficulty, or willpower before a sleep or against an outbreak. */
  | { type: "checked"; figure: string; succeeded: boolean }
  | { type: "wounded"; figure: string; wounds: number }
  | { type: "powerEnded" | "outbreakStarted" | "outbreakEnded" | "buildApproved"; figure: string; power: string };

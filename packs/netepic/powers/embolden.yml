_id: neeb9dd925aae4b5
name: Embolden
type: netepicPower
img: systems/psionics/assets/netepic/status/fearless.svg
system:
  key: embolden
  difficulty: 3
  targets: self
  range: { base: 15, step: 5 }
  area:
    shape: around
    catches: friends
  effect: status
  status: fearless
  figures:
    - { label: CAF bonus, base: 1, step: 1 }
  instruction: "Every Imperial detachment in range is Fearless, and has this bonus, until the End Phase."
  description: Imperial psykers. The troops around the psyker forget their fear.

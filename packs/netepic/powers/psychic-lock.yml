_id: ne636630cbe18835
name: Psychic Lock
type: netepicPower
img: systems/psionics/assets/netepic/status/locked.svg
system:
  key: psychicLock
  difficulty: 4
  targets: enemy
  range: { base: 75, step: 15 }
  sight: true
  effect: status
  status: locked
  figures:
    - { label: Bases held, base: 1, step: 1 }
  instruction: "This many bases in sight cannot move, fire or roll melee dice."
  description: Eldar Warlocks. The target is held rigid. Ethereal. Here the hold lasts only until the turn ends.

_id: nea6641e23ea2357
name: Psychic Shield
type: netepicPower
img: systems/psionics/assets/netepic/status/shielded.svg
system:
  key: psychicShield
  difficulty: 3
  targets: self
  range: { base: 25, step: 10 }
  area:
    shape: around
    catches: friends
    lasts: true
  effect: status
  status: shielded
  figures:
    - { label: Psychic Save, base: 5, step: -1 }
  instruction: "Squats in range have this Psychic Save (never better than 2+) for this phase."
  description: Squat Living Ancestors. The Ancestor shelters the minds of his kin.

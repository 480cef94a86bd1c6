_id: ne925ed4cbf0dc6c
name: The Horror
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: theHorror
  difficulty: 3
  targets: self
  range: { base: 20, step: 10 }
  area:
    shape: around
    catches: enemies
  effect: figures
  figures:
    - { label: Morale, base: 0, step: -1 }
  instruction: "Every non-Tyranid detachment in range checks morale with this modifier, and falls back if it fails."
  description: Tyranid Hive Queen. Alien dread rolls outward. Ethereal.

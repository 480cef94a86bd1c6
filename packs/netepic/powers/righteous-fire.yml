_id: nefe7497aa64b568
name: Righteous Fire
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: righteousFire
  difficulty: 4
  targets: enemy
  range: { base: 25, step: 10 }
  sight: true
  effect: figures
  figures:
    - { label: Hits, base: 1, step: 1 }
    - { label: TSM, base: -2, step: 0 }
  instruction: "The target takes these hits, and saves with this modifier."
  description: Imperial psykers. White flame leaps at a target in sight. Physical.

_id: ne935f91ba9b6a84
name: Corrupting Glare
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: corruptingGlare
  difficulty: 4
  targets: enemy
  range: { base: 50, step: 10 }
  sight: true
  effect: figures
  figures:
    - { label: D3s of targets, base: 1, step: 1 }
    - { label: TSM, base: -2, step: 0 }
  instruction: "Roll this many D3: that many targets in sight each take a hit."
  description: Chaos (Nurgle). Whatever the magus looks upon rots. Physical.

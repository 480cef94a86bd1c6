_id: nebee91743c6f238
name: Weirdboy's Bolt
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: weirdboysBolt
  aliases: [Weirdboy Bolt, Psychic Bolt, Bolt]
  difficulty: 4
  targets: enemy
  range: { base: 25, step: 25 }
  sight: true
  effect: figures
  figures:
    - { label: Hits, base: 1, step: 1 }
    - { label: TSM, base: -1, step: -1 }
  instruction: "The target takes these hits, and saves with this modifier."
  description: "Ork Weirdboyz. The pent-up excitement of the mob, let out all at once. Physical. Fired in the Combat Phase, and not on Charge orders."

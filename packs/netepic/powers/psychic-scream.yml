_id: ne57aa8c14e80d52
name: Psychic Scream
type: netepicPower
img: systems/psionics/assets/netepic/status/silenced.svg
system:
  key: psychicScream
  difficulty: 4
  targets: psyker
  range: { base: 40, step: 10 }
  area:
    shape: around
    catches: enemies
  effect: status
  status: silenced
  instruction: "No non-Tyranid psyker in range can declare powers this turn."
  description: Tyranid Hive Queen. A shriek in the warp drowns out other minds. Ethereal.

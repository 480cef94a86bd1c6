_id: swFlaskOfOil0000
name: Flask of oil
type: swKit
img: systems/psionics/assets/sw/kit.svg
system:
  key: flaskOfOil
  aliases: [Oil]
  usedUp: true
  dice: { count: 1, sides: 4 }
  does: damage
  range: 20
  description: >-
    Lit and thrown, it burns. The referee may call for an attack roll first. Ours: its figures.

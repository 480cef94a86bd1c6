_id: swShield00000000
name: Shield
type: swArmour
img: systems/psionics/assets/sw/armour.svg
system:
  key: shield
  aliases: []
  kind: shield
  bonus: 1
  description: >-
    It makes armour class one better.

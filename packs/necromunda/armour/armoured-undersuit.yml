_id: necAUndersuit000
name: Armoured Undersuit
type: necromundaArmour
img: systems/psionics/assets/necromunda/armour.svg
system:
  key: armouredUndersuit
  aliases: ["Armored Undersuit", "Undersuit"]
  improves: 1
  description: >-
    Worn under other armour, it improves that save by 1. Ruling: by itself it gives a 6+ save.

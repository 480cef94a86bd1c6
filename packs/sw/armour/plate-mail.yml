_id: swPlateMail00000
name: Plate mail
type: swArmour
img: systems/psionics/assets/sw/armour.svg
system:
  key: plateMail
  aliases: [Plate, Plate armour, Plate armor]
  armourClass: 16
  description: >-
    Worn, it gives armour class 3 [16].

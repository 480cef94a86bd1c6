_id: swLeatherArmour0
name: Leather armour
type: swArmour
img: systems/psionics/assets/sw/armour.svg
system:
  key: leatherArmour
  aliases: [Leather, Leather armor]
  armourClass: 12
  description: >-
    Worn, it gives armour class 7 [12].

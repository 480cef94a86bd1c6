_id: necAFlak00000000
name: Flak Armour
type: necromundaArmour
img: systems/psionics/assets/necromunda/armour.svg
system:
  key: flakArmour
  aliases: ["Flak", "Flak Armor"]
  save: 6
  blastSave: 5
  description: >-
    Padded cloth that is at its best against shrapnel and flame.

_id: necAHeavyCarap00
name: Heavy Carapace
type: necromundaArmour
img: systems/psionics/assets/necromunda/armour.svg
system:
  key: heavyCarapace
  aliases: ["Carapace Armour - Heavy", "Carapace Armor - Heavy", "Heavy Carapace Armour"]
  save: 4
  frontSave: 3
  initiativePenalty: 1
  chargePenalty: 1
  description: >-
    Thick plates, thickest in front. Their weight slows the wearer's reflexes and shortens a Charge.

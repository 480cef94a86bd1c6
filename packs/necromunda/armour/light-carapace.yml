_id: necALightCarap00
name: Light Carapace
type: necromundaArmour
img: systems/psionics/assets/necromunda/armour.svg
system:
  key: lightCarapace
  aliases: ["Carapace Armour - Light", "Carapace Armor - Light", "Light Carapace Armour"]
  save: 4
  description: >-
    Rigid plates over the chest and limbs.

_id: necAFurnace00000
name: Furnace Plates
type: necromundaArmour
img: systems/psionics/assets/necromunda/armour.svg
system:
  key: furnacePlates
  aliases: ["Furnace Plate"]
  save: 6
  frontSave: 5
  description: >-
    A foundry worker's slabs of metal, which leave the back half bare.

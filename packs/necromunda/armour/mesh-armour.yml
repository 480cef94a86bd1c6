_id: necAMesh00000000
name: Mesh Armour
type: necromundaArmour
img: systems/psionics/assets/necromunda/armour.svg
system:
  key: meshArmour
  aliases: ["Mesh", "Mesh Armor"]
  save: 5
  description: >-
    A light weave that stiffens under a blow.

_id: swSpear000000000
name: Spear
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: spear
  aliases: []
  range: 20
  description: >-
    It strikes in melee, or is thrown.

_id: swHandAxe0000000
name: Hand axe
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: handAxe
  aliases: [Handaxe, Hatchet]
  range: 10
  description: >-
    It strikes in melee, or is thrown.

_id: swShortSword0000
name: Short sword
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: shortSword
  aliases: [Shortsword]
  plus: -1
  description: >-
    A light blade for close work.

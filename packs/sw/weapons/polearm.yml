_id: swPolearm0000000
name: Polearm
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: polearm
  aliases: [Pole arm, Halberd]
  plus: 1
  description: >-
    A halberd, glaive or the like.

_id: swTwoHandedSword
name: Two-handed sword
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: twoHandedSword
  aliases: [Greatsword]
  plus: 1
  description: >-
    A great blade for both hands.

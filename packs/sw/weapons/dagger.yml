_id: swDagger00000000
name: Dagger
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: dagger
  aliases: [Knife]
  plus: -1
  description: >-
    A short blade that anyone can carry.

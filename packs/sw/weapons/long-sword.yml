_id: swLongSword00000
name: Long sword
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: longSword
  aliases: [Longsword, Sword]
  description: >-
    The fighter's usual blade.

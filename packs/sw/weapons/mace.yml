_id: swMace0000000000
name: Mace
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: mace
  aliases: []
  description: >-
    An iron head on a short haft.

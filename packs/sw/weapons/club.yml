_id: swClub0000000000
name: Club
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: club
  aliases: [Cudgel]
  description: >-
    A stout length of wood.

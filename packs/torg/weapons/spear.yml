_id: torg0e57fb642209
name: Spear
type: torgWeapon
img: systems/psionics/assets/torg/weapon.svg
system:
  key: spear
  aliases: [Short spear]
  skill: meleeWeapons
  damage: 4
  maximum: 18
  description: >-
    A point on a pole. Ours: these figures are unconfirmed.

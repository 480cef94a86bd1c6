_id: torge9933e8a7556
name: Club
type: torgWeapon
img: systems/psionics/assets/torg/weapon.svg
system:
  key: club
  aliases: [Baton, Cudgel, Nightstick]
  skill: meleeWeapons
  damage: 3
  maximum: 18
  description: >-
    A length of wood or pipe. Ours: these figures are unconfirmed.

_id: torgb938fd3cdb97
name: Broadsword
type: torgWeapon
img: systems/psionics/assets/torg/weapon.svg
system:
  key: broadsword
  aliases: [Broad sword, Sword]
  skill: meleeWeapons
  damage: 6
  maximum: 20
  description: >-
    A heavy one-handed sword.

_id: swHeavyCrossbow0
name: Heavy crossbow
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: heavyCrossbow
  aliases: []
  plus: 1
  melee: false
  range: 80
  reload: 1
  description: >-
    It shoots every other round.

_id: swLightCrossbow0
name: Light crossbow
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: lightCrossbow
  aliases: [Crossbow]
  plus: -1
  melee: false
  range: 60
  description: >-
    It shoots once a round.

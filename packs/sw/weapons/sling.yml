_id: swSling000000000
name: Sling
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: sling
  aliases: []
  melee: false
  range: 30
  description: >-
    It shoots once a round. Ours: that rate.

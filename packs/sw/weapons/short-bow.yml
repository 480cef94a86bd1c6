_id: swShortBow000000
name: Short bow
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: shortBow
  aliases: [Shortbow]
  plus: -1
  melee: false
  range: 50
  attacks: 2
  description: >-
    It shoots twice a round.

_id: swLongBow0000000
name: Long bow
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: longBow
  aliases: [Longbow, Bow]
  melee: false
  range: 70
  attacks: 2
  description: >-
    It shoots twice a round.

_id: swStaff000000000
name: Staff
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: staff
  aliases: [Quarterstaff]
  description: >-
    A pole of about its bearer's height.

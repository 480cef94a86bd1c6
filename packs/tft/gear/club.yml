_id: tft4014019824fdf
name: Club
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: club
  aliases: [Cudgel]
  dice: 1
  bonus: 0
  st: 9
  thrown: true
  price: 10
  description: "A heavy stick. Ours: the price and that it can be thrown."

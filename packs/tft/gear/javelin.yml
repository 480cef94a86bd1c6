_id: tft64140760a98c1
name: Javelin
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: javelin
  aliases: []
  dice: 1
  bonus: -1
  st: 9
  thrown: true
  pole: true
  price: 20
  description: "A light spear. Ours: the price, that it can be thrown and that it is a pole weapon."

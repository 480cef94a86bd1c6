_id: tft2bcb85de00bf6
name: Spear
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: spear
  aliases: []
  dice: 1
  bonus: 1
  st: 11
  reach: 2
  thrown: true
  twoHanded: true
  pole: true
  price: 40
  description: "A long spear. Ours: the price, the reach of two hexes, that it can be thrown and that it is a pole weapon."

_id: tft8761789a209c1
name: Small Bow
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: smallBow
  aliases: [Short Bow]
  dice: 1
  bonus: -1
  st: 9
  missile: true
  twoHanded: true
  price: 20
  description: "A hunter's bow. Ours: the price and that it takes two hands."

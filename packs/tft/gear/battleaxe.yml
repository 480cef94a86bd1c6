_id: tft5a79b9c813729
name: Battleaxe
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: battleaxe
  aliases: [Battle Axe, Battleax]
  dice: 3
  bonus: 0
  st: 15
  twoHanded: true
  price: 130
  description: "A great axe. Ours: the price."

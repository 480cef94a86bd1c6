_id: tft6801548a26fe4
name: Rapier
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: rapier
  aliases: []
  dice: 1
  bonus: 0
  st: 9
  price: 40
  description: "A slender sword. Ours: the price."

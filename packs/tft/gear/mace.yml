_id: tftb2efd3606c374
name: Mace
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: mace
  aliases: []
  dice: 2
  bonus: -1
  st: 11
  thrown: true
  price: 40
  description: "An iron head on a short haft. Ours: the price and that it can be thrown."

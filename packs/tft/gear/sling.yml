_id: tft8b5602f6aa130
name: Sling
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: sling
  aliases: []
  dice: 1
  bonus: -2
  missile: true
  twoHanded: true
  price: 2
  description: "A strap and a stone. Ours: the price."

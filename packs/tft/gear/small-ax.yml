_id: tftfa1a55a139263
name: Small Ax
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: smallAx
  aliases: [Small Axe, Hand Axe]
  dice: 1
  bonus: 2
  st: 11
  thrown: true
  price: 30
  description: "An axe for one hand. Ours: the price and that it can be thrown."

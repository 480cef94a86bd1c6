_id: tfta4730a22cf494
name: Staff
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: staff
  aliases: []
  dice: 1
  bonus: 0
  price: 20
  description: "A stout length of wood. Ours: the price."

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
  description: "<p>A stout length of wood. <strong>Ours:</strong> the price.</p>"

_id: tftaccfc405cb68d
name: Broadsword
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: broadsword
  aliases: [Broad Sword]
  dice: 2
  bonus: 0
  st: 12
  price: 80
  description: "A long blade for one hand. Ours: the price."

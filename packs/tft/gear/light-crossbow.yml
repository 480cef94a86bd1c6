_id: tft35d8fc223e2eb
name: Light Crossbow
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: lightCrossbow
  aliases: []
  dice: 2
  bonus: 0
  st: 12
  missile: true
  twoHanded: true
  price: 50
  description: "A crossbow that is spanned by hand. Ours: the price and that it takes two hands."

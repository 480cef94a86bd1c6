_id: tftc858040fb8bc6
name: Halberd
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: halberd
  aliases: []
  dice: 2
  bonus: 0
  st: 13
  reach: 2
  twoHanded: true
  pole: true
  price: 70
  description: "An axe and a spike on a pole. Ours: the price, the reach of two hexes and that it is a pole weapon."

_id: tftb1f6598c656df
name: Longbow
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: longbow
  aliases: [Long Bow]
  dice: 1
  bonus: 2
  st: 11
  missile: true
  twoHanded: true
  price: 40
  description: "A tall bow. Ours: the price."

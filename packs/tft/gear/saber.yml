_id: tft22721acddee10
name: Saber
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: saber
  aliases: [Sabre, Cutlass]
  dice: 2
  bonus: -2
  st: 10
  price: 50
  description: "A curved sword. Ours: the price."

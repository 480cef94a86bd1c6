_id: tftab7b8ea47eadf
name: Hammer
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: hammer
  aliases: [War Hammer]
  dice: 1
  bonus: 1
  st: 10
  thrown: true
  price: 25
  description: "A small hammer for war. Ours: the price and that it can be thrown."

_id: tft8e0e5961c9dc8
name: Dagger
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: dagger
  aliases: [Knife]
  dice: 1
  bonus: -1
  thrown: true
  price: 10
  description: "A short blade. Ours: the price and that it can be thrown."

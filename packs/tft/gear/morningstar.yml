_id: tft919fdff672ebe
name: Morningstar
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: morningstar
  aliases: [Morning Star]
  dice: 2
  bonus: 1
  st: 13
  price: 100
  description: "A spiked iron ball. Ours: the price."

_id: tft6b0c0b7d69131
name: Leather
type: tftArmour
img: systems/psionics/assets/tft/armour.svg
system:
  key: leather
  aliases: [Leather Armour, Leather Armor]
  hits: 2
  dx: -2
  ma: 8
  price: 100
  description: "Hardened hide. Ours: the price."

_id: tft90227c8cbb135
name: Half-plate
type: tftArmour
img: systems/psionics/assets/tft/armour.svg
system:
  key: halfPlate
  aliases: [Half Plate]
  hits: 4
  dx: -4
  ma: 6
  price: 300
  description: "Plates over mail. Ours: the price."

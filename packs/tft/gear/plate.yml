_id: tft2db331cefa198
name: Plate
type: tftArmour
img: systems/psionics/assets/tft/armour.svg
system:
  key: plate
  aliases: [Plate Armour, Plate Armor]
  hits: 5
  dx: -5
  ma: 6
  price: 500
  description: "Steel from head to foot. Ours: the price."

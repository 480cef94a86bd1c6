_id: tft7369058ae9de9
name: Cloth
type: tftArmour
img: systems/psionics/assets/tft/armour.svg
system:
  key: cloth
  aliases: [Cloth Armour, Cloth Armor]
  hits: 1
  dx: -1
  ma: 10
  price: 50
  description: "Quilted layers. Ours: the price."

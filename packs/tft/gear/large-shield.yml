_id: tft2cfae7b21596b
name: Large Shield
type: tftArmour
img: systems/psionics/assets/tft/armour.svg
system:
  key: largeShield
  aliases: []
  hits: 2
  dx: -1
  shield: true
  price: 50
  description: "Ready, it covers the front. Slung, it covers the rear and costs no DX. Ours: the price."

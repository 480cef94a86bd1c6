_id: tftb4bdb302f43a6
name: Small Shield
type: tftArmour
img: systems/psionics/assets/tft/armour.svg
system:
  key: smallShield
  aliases: [Buckler]
  hits: 1
  dx: 0
  shield: true
  price: 30
  description: "Ready, it covers the front. Slung, it covers the rear. Ours: the price."

_id: tft1cf060ac49fa4
name: Chainmail
type: tftArmour
img: systems/psionics/assets/tft/armour.svg
system:
  key: chainmail
  aliases: [Chain Mail, Mail]
  hits: 3
  dx: -3
  ma: 6
  price: 200
  description: "Linked rings. Ours: the price."

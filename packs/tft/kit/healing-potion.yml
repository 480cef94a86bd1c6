_id: tft47ae824a07dc3
name: Healing Potion
type: tftKit
img: systems/psionics/assets/tft/kit.svg
system:
  key: healingPotion
  aliases: [Potion of Healing]
  price: 150
  usedUp: true
  does: heal
  dice: { plus: 1 }
  range: 1
  description: Heals 1 hit, whether or not a Physicker has been. Its price is Ours.

_id: tft670477096f536
name: Rations
type: tftKit
img: systems/psionics/assets/tft/kit.svg
system:
  key: rations
  aliases: [Food]
  price: 5
  usedUp: true
  takesAction: false
  description: Feeds one figure for a day. This item is Ours.

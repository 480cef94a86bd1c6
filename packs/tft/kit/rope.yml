_id: tft03976920927e3
name: Rope
type: tftKit
img: systems/psionics/assets/tft/kit.svg
system:
  key: rope
  aliases: [Climbing Rope]
  price: 10
  description: Ten hexes of it. This item is Ours.

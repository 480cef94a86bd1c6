_id: tfte7de9e6263e25
name: Torch
type: tftKit
img: systems/psionics/assets/tft/kit.svg
system:
  key: torch
  aliases: [Torches]
  price: 1
  usedUp: true
  description: Lights the way for an hour. This item is Ours.

_id: swTorch000000000
name: Torch
type: swKit
img: systems/psionics/assets/sw/kit.svg
system:
  key: torch
  aliases: [Torches]
  quantity: 6
  usedUp: true
  takesAction: false
  description: >-
    Using one lights it.

_id: swRope0000000000
name: Rope
type: swKit
img: systems/psionics/assets/sw/kit.svg
system:
  key: rope
  aliases: []
  description: >-
    A coil of hemp.

_id: torg03976920927e
name: Rope
type: torgKit
img: systems/psionics/assets/torg/kit.svg
system:
  key: rope
  aliases: [Climbing rope]
  description: >-
    A coil that bears a climber. Ours.

_id: torgeb40cd09ff89
name: Flashlight
type: torgKit
img: systems/psionics/assets/torg/kit.svg
system:
  key: flashlight
  aliases: [Electric torch]
  description: >-
    A hand lamp that runs on batteries. Ours.

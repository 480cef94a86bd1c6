_id: torgd432c3525b9d
name: Hand radio
type: torgKit
img: systems/psionics/assets/torg/kit.svg
system:
  key: radio
  aliases: [Radio, Walkie-talkie]
  description: >-
    Talks to others of its kind across a town. Ours.

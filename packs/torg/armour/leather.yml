_id: torg79acf534ac09
name: Leather armour
type: torgArmour
img: systems/psionics/assets/torg/armour.svg
system:
  key: leather
  aliases: [Leather, Leather armor]
  adds: 2
  maximum: 19
  description: >-
    Hardened hide. Ours: these figures are unconfirmed.

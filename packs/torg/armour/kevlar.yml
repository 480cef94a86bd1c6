_id: torg7f1ae21e110a
name: Kevlar
type: torgArmour
img: systems/psionics/assets/torg/armour.svg
system:
  key: kevlar
  aliases: [Kevlar vest, Bulletproof vest]
  adds: 5
  maximum: 22
  description: >-
    A vest that stops bullets. Ours: these figures are unconfirmed.

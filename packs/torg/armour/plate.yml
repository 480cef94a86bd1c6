_id: torg9012c45d7bd5
name: Plate armour
type: torgArmour
img: systems/psionics/assets/torg/armour.svg
system:
  key: plate
  aliases: [Plate, Plate armor, Plate mail]
  adds: 5
  maximum: 22
  description: >-
    A full suit of steel. Ours: these figures are unconfirmed.

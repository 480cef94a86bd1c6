_id: necAHazard000000
name: Hazard Suit
type: necromundaArmour
img: systems/psionics/assets/necromunda/armour.svg
system:
  key: hazardSuit
  aliases: ["Hazardsuit"]
  save: 6
  fireproof: true
  description: >-
    A sealed work suit. Its wearer can't be set ablaze.

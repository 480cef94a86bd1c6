_id: tft30ccb69a897f1
name: Abbey Guard
type: tft
img: systems/psionics/assets/tft/fighter.svg
system:
  st:
    value: 12
    max: 12
  dx: 12
  adjDx: 12
  iq: 8
  worn: { suit: 2, front: 1, dx: -2, ma: 8 }
  race: Orc
  side: Abbey
  damage:
    dice: 2
    bonus: 0
  notes: Keeps the gate, and asks no questions.
prototypeToken:
  actorLink: false
items:
  - from: gear/broadsword
  - from: gear/leather
  - from: gear/small-shield

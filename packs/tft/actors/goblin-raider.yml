_id: tft9e2b6d70c318f
name: Goblin Raider
type: tft
img: systems/psionics/assets/tft/fighter.svg
system:
  st:
    value: 9
    max: 9
  dx: 11
  adjDx: 11
  iq: 8
  worn: { suit: 1, dx: -1, ma: 10 }
  race: Goblin
  side: Abbey
  notes: The Abbey hires them by the half dozen.
prototypeToken:
  actorLink: false
items:
  - from: gear/club
  - from: gear/cloth

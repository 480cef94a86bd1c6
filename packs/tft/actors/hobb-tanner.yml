_id: tft7c41e09b52d6a
name: Hobb Tanner
type: tft
img: systems/psionics/assets/tft/fighter.svg
system:
  st:
    value: 11
    max: 11
  dx: 13
  adjDx: 13
  iq: 11
  worn: { suit: 2, front: 1, dx: -2, ma: 8 }
  race: Human
  side: Company
  money: 40
  notes: Stands in front during a fight, and binds the wounds after it.
prototypeToken:
  actorLink: true
items:
  - from: gear/shortsword
  - from: gear/leather
  - from: gear/small-shield
  - from: talents/physicker
  - from: kit/healing-potion

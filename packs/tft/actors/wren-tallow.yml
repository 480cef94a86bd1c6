_id: tft197b158636add
name: Wren Tallow
type: tft
img: systems/psionics/assets/tft/fighter.svg
system:
  st:
    value: 9
    max: 9
  dx: 17
  adjDx: 17
  iq: 8
  ma: 12
  race: Elf
  side: Company
  damage:
    dice: 1
    bonus: -1
    missile: true
  notes: An archer quick enough to spoil a psion's attack.
prototypeToken:
  actorLink: true
items:
  - from: gear/small-bow
  - from: gear/dagger
  - from: talents/alertness
  - from: kit/rope

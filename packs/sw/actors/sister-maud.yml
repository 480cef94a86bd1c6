_id: swSisterMaud0000
name: Sister Maud
type: sw
img: systems/psionics/assets/sw/icon.svg
prototypeToken:
  actorLink: true
  disposition: 1
system:
  calling: cleric
  level: 2
  experience: 1500
  strength: { value: 11, max: 11 }
  intelligence: { value: 10, max: 10 }
  wisdom: { value: 14, max: 14 }
  dexterity: { value: 9, max: 9 }
  constitution: { value: 12, max: 12 }
  charisma: { value: 12, max: 12 }
  hitPoints: { value: 8, max: 8 }
  notes: >-
    She has no talent but prayer, and a mace for when that fails.
items:
  - from: weapons/mace
  - from: weapons/sling
  - from: armour/chain-mail
  - from: abilities/cure-light-wounds
  - from: abilities/turn-undead
  - from: kit/torch

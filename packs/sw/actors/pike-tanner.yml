_id: swPikeTanner0000
name: Pike Tanner
type: sw
img: systems/psionics/assets/sw/icon.svg
prototypeToken:
  actorLink: true
  disposition: 1
system:
  calling: thief
  level: 4
  experience: 5000
  armourClass: 11
  strength: { value: 10, max: 10 }
  intelligence: { value: 12, max: 12 }
  wisdom: { value: 9, max: 9 }
  dexterity: { value: 15, max: 15 }
  constitution: { value: 10, max: 10 }
  charisma: { value: 14, max: 14 }
  hitPoints: { value: 14, max: 14 }
  fuel: dexterity
  focus: charisma
  rejuvenation: clapping
  enhancer: mirror
  consequence: dizzy
  notes: >-
    No lock has kept him out, though he does not always land on his feet.
items:
  - from: powers/teleportation
  - from: powers/psychic-invisibility
  - from: weapons/sling
  - from: weapons/dagger
  - from: armour/leather-armour
  - from: abilities/thievery

_id: swBarrowWhispere
name: Barrow Whisperer
type: sw
img: systems/psionics/assets/sw/monster.svg
prototypeToken:
  actorLink: false
  disposition: -1
system:
  calling: monster
  mind: superhuman
  level: 6
  worth: 800
  armourClass: 15
  intelligence: { value: 15, max: 15 }
  wisdom: { value: 15, max: 15 }
  charisma: { value: 14, max: 14 }
  hitPoints: { value: 22, max: 22 }
  weapon: { name: Cold touch }
  fuel: hitPoints
  focus: intelligenceCharisma
  rejuvenation: suspendedAnimation
  enhancer: wind
  consequence: paralysis
  notes: >-
    It sleeps for centuries under the hill, and wakes wanting servants.
items:
  - from: powers/mind-control
  - from: powers/cryokinesis

_id: swYsoldeMarrow00
name: Ysolde Marrow
type: sw
img: systems/psionics/assets/sw/icon.svg
prototypeToken:
  actorLink: true
  disposition: 1
system:
  calling: magicUser
  level: 5
  experience: 20000
  enhancerPresent: true
  strength: { value: 9, max: 9 }
  intelligence: { value: 16, max: 16 }
  wisdom: { value: 13, max: 13 }
  dexterity: { value: 11, max: 11 }
  constitution: { value: 12, max: 12 }
  charisma: { value: 10, max: 10 }
  hitPoints: { value: 12, max: 12 }
  weapon: { name: Staff }
  fuel: constitution
  focus: intelligenceWisdom
  rejuvenation: meditation
  enhancer: crystal
  consequence: nosebleed
  notes: >-
    A scholar who found that the books moved before she reached for them.
items:
  - from: powers/telekinesis
  - from: powers/mind-reading

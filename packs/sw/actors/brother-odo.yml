_id: swBrotherOdo0000
name: Brother Odo
type: sw
img: systems/psionics/assets/sw/icon.svg
prototypeToken:
  actorLink: true
  disposition: 1
system:
  calling: cleric
  level: 3
  experience: 3000
  armourClass: 14
  strength: { value: 13, max: 13 }
  intelligence: { value: 9, max: 9 }
  wisdom: { value: 15, max: 15 }
  dexterity: { value: 8, max: 8 }
  constitution: { value: 11, max: 11 }
  charisma: { value: 13, max: 13 }
  hitPoints: { value: 13, max: 13 }
  weapon: { name: Mace }
  fuel: strength
  focus: wisdomCharisma
  rejuvenation: chanting
  enhancer: bell
  consequence: blind
  notes: >-
    His order calls it a miracle. He keeps the bell close and says nothing.
items:
  - from: powers/empathy
  - from: powers/cellular-adjustment

_id: swLanternToad000
name: Lantern Toad
type: sw
img: systems/psionics/assets/sw/monster.svg
prototypeToken:
  actorLink: false
  disposition: -1
system:
  calling: monster
  mind: higherAnimal
  level: 2
  worth: 60
  armourClass: 12
  hitPoints: { value: 9, max: 9 }
  weapon: { name: Bite }
  fuel: constitution
  focus: charisma
  rejuvenation: mud
  enhancer: water
  consequence: stunned
  notes: >-
    Its throat glows, and wading into the bog seems a fine idea. Its scores are rolled when they are first needed.
items:
  - from: powers/hypnotic-suggestion

_id: swDireWolf000000
name: Dire Wolf
type: sw
img: systems/psionics/assets/sw/monster.svg
prototypeToken:
  actorLink: false
  disposition: -1
system:
  calling: monster
  mind: higherAnimal
  level: 3
  worth: 60
  armourClass: 13
  hitPoints: { value: 11, max: 11 }
  weapon: { name: Bite }
  notes: >-
    Its Wisdom is rolled on 2d6 when its mind is first attacked.

_id: swTollOgre000000
name: Toll Ogre
type: sw
img: systems/psionics/assets/sw/monster.svg
prototypeToken:
  actorLink: false
  disposition: -1
system:
  calling: monster
  level: 4
  worth: 120
  armourClass: 14
  wisdom: { value: 7, max: 7 }
  hitPoints: { value: 17, max: 17 }
  weapon: { name: Club, plus: 2 }
  notes: >-
    Strong in the arm and weak in the will. A few psychic hits make a robot of it, or a corpse.

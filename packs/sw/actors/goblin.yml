_id: swGoblin00000000
name: Goblin
type: sw
img: systems/psionics/assets/sw/monster.svg
prototypeToken:
  actorLink: false
  disposition: -1
system:
  calling: monster
  level: 0
  hitPoints: { value: 3, max: 3 }
  morale: 7
  worth: 10
  notes: >-
    Place several, and they attack as a mob. Ours: its figures.
items:
  - from: weapons/short-sword
  - from: weapons/sling
  - from: armour/leather-armour

_id: torg982ac6d64a7e
name: Night Porter
type: torg
img: systems/psionics/assets/torg/defense.svg
prototypeToken: { actorLink: false, disposition: -1 }
system:
  attributes: { dexterity: 8, strength: 9, toughness: 9, perception: 8, mind: 7, charisma: 7, spirit: 8 }
  skills: { willpower: { adds: 1, value: 8 } }
  otherSkills: [{ id: find, name: Find, attribute: perception, adds: 1 }]
  shock: { max: 9 }
  axioms: { social: 21, tech: 23 }
  side: villains
  rated: false
  notes: An Ord who has seen more than he lets on.
items:
  - { from: weapons/club }
  - { from: kit/flashlight }

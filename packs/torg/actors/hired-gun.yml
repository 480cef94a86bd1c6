_id: torga7074d921702
name: Hired Gun
type: torg
img: systems/psionics/assets/torg/weapon.svg
prototypeToken: { actorLink: false, disposition: -1 }
system:
  attributes: { dexterity: 9, strength: 9, toughness: 9, perception: 8, mind: 7, charisma: 7, spirit: 7 }
  otherSkills:
    - { id: dodge, name: Dodge, attribute: dexterity, adds: 1 }
    - { id: fireCombat, name: Fire combat, attribute: dexterity, adds: 2 }
  shock: { max: 9 }
  axioms: { social: 21, tech: 23 }
  side: villains
  rated: false
  notes: An Ord who is paid by the night and asks no questions.
items:
  - { from: weapons/revolver }
  - { from: armour/leather }

_id: torgc3ef1b69327f
name: Dutch Kowalczyk
type: torg
img: systems/psionics/assets/torg/weapon.svg
prototypeToken: { actorLink: true, disposition: 1 }
system:
  attributes: { dexterity: 11, strength: 10, toughness: 11, perception: 9, mind: 8, charisma: 8, spirit: 9 }
  otherSkills:
    - { id: dodge, name: Dodge, attribute: dexterity, adds: 2 }
    - { id: fireCombat, name: Fire combat, attribute: dexterity, adds: 3 }
    - { id: unarmedCombat, name: Unarmed combat, attribute: dexterity, adds: 1 }
    - { id: find, name: Find, attribute: perception, adds: 1 }
    - { id: intimidation, name: Intimidation, attribute: spirit, adds: 2 }
    - { id: reality, name: Reality, attribute: spirit, adds: 1 }
  shock: { max: 11 }
  axioms: { social: 21, tech: 23 }
  possibilities: 8
  money: 200
  notes: A former bodyguard who still sits facing the door.
items:
  - { from: weapons/pistol }
  - { from: weapons/m16 }
  - { from: armour/kevlar }
  - { from: kit/flashlight }
  - { from: kit/radio }

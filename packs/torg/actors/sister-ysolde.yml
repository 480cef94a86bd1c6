_id: torgab694a7c6737
name: Sister Ysolde
type: torg
img: systems/psionics/assets/torg/armour.svg
prototypeToken: { actorLink: true, disposition: 1 }
system:
  attributes: { dexterity: 10, strength: 10, toughness: 10, perception: 9, mind: 10, charisma: 8, spirit: 9 }
  otherSkills:
    - { id: dodge, name: Dodge, attribute: dexterity, adds: 1 }
    - { id: meleeWeapons, name: Melee weapons, attribute: dexterity, adds: 3 }
    - { id: firstAid, name: First aid, attribute: perception, adds: 3 }
    - { id: medicine, name: Medicine, attribute: mind, adds: 3 }
    - { id: reality, name: Reality, attribute: spirit, adds: 1 }
  shock: { max: 10 }
  axioms: { social: 21, tech: 23 }
  possibilities: 8
  money: 40
  notes: A hospitaller from Aysle, who mends about as many as she breaks.
items:
  - { from: weapons/broadsword }
  - { from: armour/chain-mail }
  - { from: kit/first-aid-kit }
  - { from: kit/rope }

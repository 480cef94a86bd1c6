_id: torg1cd865a97ded
name: Dock Tough
type: torg
img: systems/psionics/assets/torg/body.svg
prototypeToken: { actorLink: false, disposition: -1 }
system:
  attributes: { dexterity: 8, strength: 10, toughness: 9, perception: 7, mind: 7, charisma: 7, spirit: 8 }
  otherSkills:
    - { id: meleeWeapons, name: Melee weapons, attribute: dexterity, adds: 2 }
    - { id: unarmedCombat, name: Unarmed combat, attribute: dexterity, adds: 1 }
  shock: { max: 9 }
  axioms: { social: 21, tech: 23 }
  side: villains
  rated: false
  notes: An Ord who never comes alone.
items:
  - { from: weapons/club }

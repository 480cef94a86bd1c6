_id: necAMotherSilt00
name: Mother Silt
type: necromunda
img: systems/psionics/assets/necromunda/icon.svg
prototypeToken: { actorLink: true }
system:
  stats:
    {
      movement: 4,
      weaponSkill: 5,
      ballisticSkill: 4,
      strength: 2,
      toughness: 3,
      initiative: 4,
      attacks: 1,
      leadership: 6,
      cool: 6,
      willpower: 6,
      intelligence: 6,
    }
  wounds: { value: 2, max: 2 }
  mastery: 3
  side: Sump Choir
  leads: 2
  pool: { value: 5, max: 5 }
  rank: leader
  hireCost: 130
  notes: "The voice that the Choir answers."
items:
  - from: powers/blood-boil
  - from: powers/enfeeble
  - from: powers/enforce-will
  - from: skills/master-of-the-dark-arts
  - from: skills/psychic-link
  - from: weapons/shiv
  - from: armour/flak-armour

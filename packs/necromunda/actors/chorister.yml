_id: necAChorister000
name: Chorister
type: necromunda
img: systems/psionics/assets/necromunda/fighter.svg
prototypeToken: { actorLink: false }
system:
  stats:
    {
      movement: 5,
      weaponSkill: 4,
      ballisticSkill: 4,
      strength: 3,
      toughness: 3,
      initiative: 4,
      attacks: 1,
      leadership: 8,
      cool: 8,
      willpower: 8,
      intelligence: 8,
    }
  wounds: { value: 1, max: 1 }
  side: Sump Choir
  hireCost: 40
  notes: "One of many. Each token of this fighter is a separate one."
items:
  - from: weapons/scrap-rifle

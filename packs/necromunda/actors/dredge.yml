_id: necADredge000000
name: Dredge
type: necromunda
img: systems/psionics/assets/necromunda/fighter.svg
prototypeToken: { actorLink: true }
system:
  stats:
    {
      movement: 4,
      weaponSkill: 3,
      ballisticSkill: 5,
      strength: 4,
      toughness: 4,
      initiative: 5,
      attacks: 2,
      leadership: 8,
      cool: 6,
      willpower: 8,
      intelligence: 9,
    }
  wounds: { value: 1, max: 1 }
  save: 6
  side: Sump Choir
  rank: specialist
  hireCost: 70
  notes: "Lifts things, and puts them down on people."
items:
  - from: weapons/arc-hammer
  - from: weapons/scrap-pistol

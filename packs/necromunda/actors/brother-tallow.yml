_id: necABrotherTallo
name: Brother Tallow
type: necromunda
img: systems/psionics/assets/necromunda/icon.svg
prototypeToken: { actorLink: true }
system:
  stats:
    {
      movement: 5,
      weaponSkill: 3,
      ballisticSkill: 4,
      strength: 3,
      toughness: 4,
      initiative: 4,
      attacks: 2,
      leadership: 7,
      cool: 6,
      willpower: 7,
      intelligence: 8,
    }
  wounds: { value: 2, max: 2 }
  mastery: 2
  side: Lantern Watch
  leads: 1
  pool: { value: 4, max: 4 }
  rank: champion
  hireCost: 95
  notes: "A penitent who would rather close the distance."
items:
  - from: powers/hammerhand
  - from: powers/precognition
  - from: skills/channelling
  - from: weapons/shiv
  - from: armour/mesh-armour

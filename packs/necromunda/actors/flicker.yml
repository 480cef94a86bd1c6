_id: necAFlicker00000
name: Flicker
type: necromunda
img: systems/psionics/assets/necromunda/icon.svg
prototypeToken: { actorLink: true }
system:
  stats:
    {
      movement: 5,
      weaponSkill: 4,
      ballisticSkill: 4,
      strength: 3,
      toughness: 3,
      initiative: 3,
      attacks: 1,
      leadership: 8,
      cool: 8,
      willpower: 7,
      intelligence: 8,
    }
  wounds: { value: 2, max: 2 }
  mastery: 2
  side: Sump Choir
  pool: { value: 5, max: 5 }
  rank: juve
  hireCost: 45
  notes: "More power than sense."
items:
  - from: powers/assail
  - from: powers/force-blast
  - from: powers/levitate
  - from: skills/raw-power
  - from: skills/skilled-practitioner
  - from: weapons/scrap-pistol

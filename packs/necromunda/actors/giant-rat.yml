_id: necAGiantRat0000
name: Giant Rat
type: necromunda
img: systems/psionics/assets/necromunda/fighter.svg
prototypeToken: { actorLink: false }
system:
  stats:
    {
      movement: 6,
      weaponSkill: 4,
      ballisticSkill: 7,
      strength: 3,
      toughness: 3,
      initiative: 3,
      attacks: 1,
      leadership: 10,
      cool: 8,
      willpower: 10,
      intelligence: 9,
    }
  wounds: { value: 1, max: 1 }
  rank: pet
  notes: "A pet that doesn't shoot. Summon it with Beastmaster, or give it its owner's Side and pick them on the Campaign tab."

_id: necAOrlaVane0000
name: Orla Vane
type: necromunda
img: systems/psionics/assets/necromunda/icon.svg
prototypeToken: { actorLink: true }
system:
  stats:
    {
      movement: 5,
      weaponSkill: 4,
      ballisticSkill: 3,
      strength: 3,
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
  side: Lantern Watch
  leads: 2
  pool: { value: 5, max: 5 }
  rank: leader
  hireCost: 130
  money: 80
  notes: "A sanctioned psyker who leads from the front."
items:
  - from: powers/gaze-of-death
  - from: powers/psychic-ward
  - from: powers/banishment
  - from: skills/soul-bound
  - from: skills/channelling
  - from: weapons/scrap-pistol
  - from: armour/mesh-armour

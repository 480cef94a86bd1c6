_id: necASergeantKesh
name: Sergeant Kesh
type: necromunda
img: systems/psionics/assets/necromunda/fighter.svg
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
      leadership: 7,
      cool: 6,
      willpower: 7,
      intelligence: 7,
    }
  wounds: { value: 1, max: 1 }
  side: Lantern Watch
  isNull: true
  rank: specialist
  hireCost: 60
  money: 30
  notes: "Hired because the warp can't touch her."
items:
  - from: weapons/scrap-rifle
  - from: weapons/shiv
  - from: weapons/shotgun
  - from: weapons/frag-grenade
  - from: armour/mesh-armour
  - from: kit/field-dressing

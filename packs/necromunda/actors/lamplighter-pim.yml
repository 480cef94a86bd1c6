_id: necALamplighterP
name: Lamplighter Pim
type: necromunda
img: systems/psionics/assets/necromunda/fighter.svg
prototypeToken: { actorLink: true }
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
      cool: 7,
      willpower: 8,
      intelligence: 8,
    }
  wounds: { value: 1, max: 1 }
  side: Lantern Watch
  hireCost: 45
  money: 10
  notes: "Keen, and carrying something flammable."
items:
  - from: weapons/flamer
  - from: weapons/shiv
  - from: armour/hazard-suit
  - from: kit/hand-lamp
